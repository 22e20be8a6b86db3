// Right on Windows, where input.txt has CRLF.
const lines = require("fs").readFileSync("input.txt", "utf8").trim().split("\r\n");
const n = +lines.shift(), apples = new Set(lines.splice(0, +lines.shift()));
const count = +lines.shift().trim(), turns = new Map(lines.slice(0, count).map(line => line.split(" ")));
let body = ["1 1"], r = 1, c = 1, dr = 0, dc = 1, second = 0;
for (;;) {
  second++, r += dr, c += dc;
  const head = r + " " + c, turn = turns.get("" + second);
  if (r < 1 || c < 1 || r > n || c > n || body.includes(head)) break;
  body.push(head);
  if (!apples.delete(head)) body.shift();
  if (turn) [dr, dc] = turn == "D" ? [dc, -dr] : [-dc, dr];
}
console.log(second);
