// A right solution of Baby Shark, as a learner might write it.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = Number(lines[0]);
const board = lines.slice(1).map((line) => line.trim().split(" ").map(Number));
let row = board.findIndex((cells) => cells.includes(9));
let col = board[row].indexOf(9);
board[row][col] = 0;

const INFINITY = 1000;
let size = 2;
let eaten = 0;
let time = 0;
for (;;) {
  const dist = board.map((cells) => cells.map(() => INFINITY));
  const queue = [[row, col]];
  dist[row][col] = 0;
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (nr >= 0 && nr < n && nc >= 0 && nc < n && dist[nr][nc] === INFINITY && board[nr][nc] <= size) {
        dist[nr][nc] = dist[r][c] + 1;
        queue.push([nr, nc]);
      }
    }
  }
  let best = INFINITY;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (board[r][c] !== 0 && board[r][c] < size && dist[r][c] < best) {
        best = dist[r][c];
        [row, col] = [r, c];
      }
    }
  }
  if (best === INFINITY) break;
  board[row][col] = 0;
  time += best;
  eaten += 1;
  if (eaten === size) {
    size += 1;
    eaten = 0;
  }
}
console.log(time);
