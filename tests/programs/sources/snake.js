// A right solution of Snake, as a learner might write it.
const lines = [];
const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line.split(" ")));
reader.on("close", () => {
  const n = Number(lines[0]);
  const k = Number(lines[1]);
  const apples = new Set(lines.slice(2, 2 + k).map((cell) => cell.join()));
  const turns = lines.slice(3 + k);
  const body = ["1,1"];
  let [row, col, dr, dc, time, next] = [1, 1, 0, 1, 0, 0];
  for (;;) {
    time += 1;
    row += dr;
    col += dc;
    const head = [row, col].join();
    if (row < 1 || row > n || col < 1 || col > n || body.includes(head)) break;
    body.push(head);
    if (!apples.delete(head)) body.shift();
    if (next < turns.length && Number(turns[next][0]) === time) {
      [dr, dc] = turns[next][1] === "D" ? [dc, -dr] : [-dc, dr];
      next += 1;
    }
  }
  console.log(time);
  process.exit();
});
