// Tests check.html.
const { execFileSync } = require("child_process");
const { check, decode, expect, program, test, write } = require("./support.js");

const SLOW = { timeout: 100_000 };

function changed(name, from, to) {
  expect(program(name)).toContain(from);
  return program(name).replace(from, to);
}

test.beforeEach(({ page }) => page.goto("check.html"));

test("it loads at most 2 MB before its first use", async ({ page, context }) => {
  const bodies = new Map();
  context.on("response", (response) => bodies.set(response.url(), context.request.get(response.url())));
  await page.reload();
  await write(page, program("snake.js"));
  await expect(page.getByLabel("Language")).toContainText("Detect: JavaScript");
  await expect(page.getByLabel("Puzzle", { exact: true })).toContainText("Detect: Snake");
  let bytes = 0;
  for (const body of bodies.values()) bytes += (await (await body).body()).length;
  expect([...bodies.keys()].join()).toContain("checker_bg");
  expect(bytes).toBeLessThanOrEqual(2_000_000);
});

test("a wrong Python program is named and followed, a link leads to both runs, and mended it passes", async ({ page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await check(page, changed("shark.py", "min(found)", "found[0]  # 비밀"));
  await expect(page.locator("#report")).toContainText("Mistake: search-order", SLOW);
  await expect(page.getByRole("heading", { name: "Wrong answer" })).toBeFocused();
  await expect(page.locator("#report")).toContainText(/Your shark's .*meal/);
  await expect(page.locator(".reported")).toContainText("= 0");
  await expect(page.locator("#board image")).toHaveCount(1);

  const link = page.getByRole("link", { name: "side by side" });
  expect(JSON.stringify(decode(await link.getAttribute("href")))).not.toMatch(/비밀|deque/);
  expect(requests.filter((request) => !/^GET [^?]*(\?lang=en)?$/.test(request))).toEqual([]);

  await write(page, "n = 1");
  await expect(page.locator("#stale")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.locator("#stale")).toBeHidden();

  await check(page, `import sys\nsys.stdin = open("input.txt")\n${program("shark.py")}`);
  await expect(page.locator("#conclusion")).toContainText(/would refuse .* no counterexample in 1\d{3} cases/, SLOW);
  await expect(page.locator("#report")).toContainText("Read standard input, and not input.txt");
  await expect(page.locator("#result")).not.toHaveClass(/passed/);
});

test("a wrong JavaScript program is named, and the puzzle can be overridden", async ({ page }) => {
  await check(page, changed("snake.js", "apples.delete(head)", "apples.has(head)"));
  await expect(page.locator("#report")).toContainText("Mistake: apple-stays", SLOW);
  await page.getByLabel("Puzzle", { exact: true }).selectOption("shark");
  await check(page, program("snake.js"));
  await expect(page.locator("#report")).toContainText("this program solves Snake", SLOW);
});

test("an endless loop can be stopped, and left alone it is reported", async ({ page }) => {
  const endless = changed("snake.js", "console.log(time);", "for (;;);");
  await check(page, endless);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#status")).toHaveText("Stopped.");
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeFocused();
  await check(page, endless);
  await expect(page.locator("#report")).toContainText("most likely an endless loop", SLOW);
});

test("what a program prints is shown as text, and so is its syntax error", async ({ page }) => {
  const markup = "<img src=x><b>틀림</b>";
  await check(page, changed("snake.js", "console.log(time)", `console.log("${markup}\\ud800")`));
  await expect(page.locator("#report")).toContainText(`Your program: ${markup}`, SLOW);
  await expect(page.locator("main b, main img")).toHaveCount(0);
  await check(page, "console.log(1;");
  await expect(page.locator("#report")).toContainText("syntax or compile error");
  await expect(page.locator(".reported")).toHaveText("console.log(1;");
});

test("C++ is compiled as the judge would, and what the page lacks is not blamed on it", async ({ page }) => {
  const c = (body) => `#include <cstdio>\n#include <stdexcept>\nusing namespace std;\nint cells[3], n;\nint main() {\n${body}\n}`;
  await page.getByLabel("Puzzle", { exact: true }).selectOption("shark");
  await check(page, c('long big = 1L << 40; printf("%ld\\n", big);'));
  await expect(page.locator("#conclusion")).toContainText("prints 1099511627776", SLOW);
  await check(page, c('scanf("%d", &n);\nwhile (n > 0)\n  cells[0]++, n |= 1;'));
  await expect(page.locator(".reported")).toHaveText("while (n > 0)", SLOW);
  await check(page, c("cells[0] = ;"));
  await expect(page.locator(".reported")).toHaveText("cells[0] = ;", SLOW);
  await check(page, c('try { throw runtime_error(""); } catch (...) { puts("3"); }'));
  await expect(page.locator("#report")).toContainText("may well be right", SLOW);
  await page.getByRole("button", { name: "answer questions" }).click();
  await expect(page.locator("#question-title")).toHaveText("Question 1");
});

test("a right program passes the cases that the browser's stack has room for", async ({ page }) => {
  await check(page, program("../../data/programs/right/recursive.js"));
  await expect(page.locator("#report")).toContainText("stack is shallower", SLOW);
  await expect(page.locator("#result")).toHaveClass(/passed/);
});

test("a draft outlasts a reload, and a double click does one thing", async ({ page }) => {
  await write(page, program("Snake3190.java"));
  await page.getByLabel("Puzzle", { exact: true }).selectOption("shark");
  await page.reload();
  await expect(page.getByLabel("Language")).toContainText("Detect: Java");
  await expect(page.getByLabel("Puzzle", { exact: true })).toHaveValue("shark");
  await page.locator("#start").dblclick({ delay: 100 });
  await page.getByRole("button", { name: "It never finished" }).dblclick({ delay: 200 });
  await expect(page.locator("#question:visible", { hasText: "Choosing a case" })).toHaveCount(0);
  await expect(page.locator("#question-title")).toHaveText("Question 2");
});

test("for another language it asks for output, names the mistake, and follows the lines with @", async ({ page }) => {
  const wrong = changed("snake.js", "apples.delete(head)", '(console.log("@", row, col), apples.has(head))');
  await check(page, program("Snake3190.java"));
  for (let number = 1; !(await page.locator("#result").isVisible()); number += 1) {
    await expect(page.locator("#question-title")).toHaveText(`Question ${number}`);
    const input = await page.locator("#question-case").textContent();
    const output = execFileSync(process.execPath, ["-e", wrong], { input, encoding: "utf8", env: {} });
    await page.getByLabel("What your program printed").fill(`${input}${output}\nProcess finished with exit code 0`);
    await page.keyboard.press("Enter");
    await expect(page.locator("#question:visible", { hasText: "Choosing a case" })).toHaveCount(0);
  }
  await expect(page.locator("#report")).toContainText(/Your snake.*Mistake: apple-stays/s);
  await page.getByRole("button", { name: "Change my last answer" }).click();
  await expect(page.locator("#question-case")).toBeVisible();
});

test("a program that prints nothing is told so", async ({ page }) => {
  await check(page, program("Snake3190.java"));
  await page.getByRole("button", { name: "It printed nothing" }).click();
  await expect(page.locator("#question:visible", { hasText: "Choosing a case" })).toHaveCount(0);
  if (await page.locator("#question").isVisible()) await page.getByRole("button", { name: "It printed nothing" }).click();
  await expect(page.locator("#report")).toContainText("Print the answer to standard output");
});

test.describe("on a Korean phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: "ko-KR" });

  test("a dropped file reads as the command reads it", async ({ page }) => {
    const utf16 = Buffer.from("\ufeff# 아기 상어", "utf16le").swap16();
    const cp949 = Buffer.from("2320bec6b1e220bbf3beee", "hex");
    for (const bytes of [utf16, cp949]) {
      await write(page, "x");
      const dataTransfer = await page.evaluateHandle((bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "sol.py"));
        return transfer;
      }, [...bytes]);
      await page.dispatchEvent("#source", "drop", { dataTransfer });
      await expect(page.locator(".cm-content")).toHaveText("# 아기 상어");
    }
  });

  test("a board of 20 × 20 fits, and a change of language leaves no word behind", async ({ page }) => {
    await check(page, changed("shark.js", "console.log(", "console.log(+(n === 20) + "));
    await page.locator("summary").click(SLOW);
    const overflow = await page.locator("#case-input").evaluate((input) => input.scrollWidth - input.clientWidth);
    expect([overflow, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([0, 390]);
    await page.locator("#copy-case").click();
    await page.getByRole("button", { name: "English" }).click();
    expect(`${await page.title()} ${await page.locator("main").innerText()}`).not.toMatch(/[가-힣]/);
  });

  test("it solves pasted cases, names the line of a broken one, and fits", async ({ page }) => {
    const solve = async (pasted) => {
      await page.locator("#case").fill(pasted);
      await page.getByRole("button", { name: "풀기" }).click();
    };
    await solve("예제 1\n3\n0 0 2\n3 9 0\n1 0 1\n\n예제 2\n2\n9 0\n0 1\n");
    await expect(page.getByRole("listitem")).toHaveText([/상어: 정답은 6입니다/, /상어: 정답은 2입니다/]);
    await solve("const sea = `2\n9 0\n0 1`;\n/*\n0 1\n1 2\n*/");
    await expect(page.locator("#solved")).toContainText(/정답은 2입니다.*5행의 수/);
    await solve("3\n0 0 2\n3 9\n1 0 1");
    await expect(page.locator("#solved")).toContainText("3행");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await page.getByRole("button", { name: "English" }).click();
    await expect(page.getByRole("button", { name: "Solve" })).toBeVisible();
    await expect(page.locator("#solved")).toContainText("line 3");
  });
});
