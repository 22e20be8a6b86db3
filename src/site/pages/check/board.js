// Draws a case as a small board.
import apple from "assets/sprites/apple.svg";
import shark from "assets/sprites/shark.svg";
import snake from "assets/sprites/snake-head.svg";

/** @typedef {[row: number, column: number]} Cell Counted from 1. */
/** @typedef {{ at: Cell, kind: "fish", size: number } | { at: Cell, kind: keyof typeof SPRITES }} Piece */
/** @typedef {{ side: number, pieces: Piece[], trail: Cell[] | null }} Board */

const SPRITES = { apple, shark, snake };
/** On a larger board, only some rows and columns are numbered, and pieces are drawn larger than their cells. */
const MOST_NUMBERED = 20;
const LARGEST_CELL_PIXELS = 48;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {number} [number] Its text.
 */
function shape(tag, attributes, number) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = String(number ?? "");
  return made;
}

/**
 * @param {Piece} piece
 * @param {number} size In cells.
 */
function drawPiece(piece, size) {
  const [y, x] = piece.at;
  if (piece.kind !== "fish") {
    return [shape("image", { href: SPRITES[piece.kind], x: x - size / 2, y: y - size / 2, width: size, height: size })];
  }
  return [shape("circle", { cx: x, cy: y, r: 0.45 }), shape("text", { "class": "size", x, y, "font-size": 0.75 }, piece.size)];
}

/**
 * A cell is one unit wide, with its middle at its own column and row.
 * @param {Board} board
 * @returns {SVGElement}
 */
export function drawBoard({ side, pieces, trail }) {
  const scale = Math.max(side / MOST_NUMBERED, 1);
  const [start, width] = [0.5 - scale, side + 1.3 * scale];
  const lines = Array.from({ length: side + 1 }, (_, index) => `M.5 ${index + 0.5}h${side}M${index + 0.5} .5v${side}`);
  const numbered = Array.from({ length: side }, (_, index) => index + 1).filter(
    (line) => side <= MOST_NUMBERED || line === 1 || line % (side > 50 ? 10 : 5) === 0,
  );
  const label = { "class": "axis", "font-size": (side > 9 ? 0.6 : 0.4) * scale };
  const drawing = shape("svg", { viewBox: `${start} ${start} ${width} ${width}`, width: width * LARGEST_CELL_PIXELS });
  drawing.append(
    shape("rect", { x: 0.5, y: 0.5, width: side, height: side }),
    shape("path", { d: lines.join("") }),
    ...numbered.map((x) => shape("text", { ...label, x, y: 0.5 - scale / 2 }, x)),
    ...numbered.map((y) => shape("text", { ...label, x: 0.5 - scale / 2, y }, y)),
    shape("polyline", { points: (trail ?? []).map(([y, x]) => `${x},${y}`).join(" ") }),
    ...pieces.flatMap((piece) => drawPiece(piece, Math.sqrt(scale))),
  );
  return drawing;
}
