// Holds check.html to what the command, which is $FINFANG, says of the same programs.
const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const { check, expect, test } = require("./support.js");

const FOLDER = path.join(__dirname, "../../../tests/data/programs");
const CONCLUSIONS = {
  "accepted": /no counterexample/i,
  "wrong-answer": /^Wrong answer/,
  "crash": /^Crash/,
  "timeout": /^Time-out/,
};
/** What it does is up to the compiler. */
const UNDEFINED = { "missing-return.cpp": /^(Crash|Time-out)/ };

for (const file of fs.readdirSync(FOLDER, { recursive: true }).filter((name) => /\.(py|js|c|cpp)$/.test(name))) {
  test(file, async ({ page }) => {
    const name = path.basename(file);
    const command = ["check", "--lang", "en", "--json", "--cases", "100", path.join(FOLDER, file)];
    const wanted = JSON.parse(spawnSync(process.env.FINFANG, command, { encoding: "utf8" }).stdout);
    await page.goto("check.html");
    await check(page, fs.readFileSync(path.join(FOLDER, file), "utf8"));
    await expect(page.locator("#result")).toBeVisible({ timeout: 240_000 });
    await expect(page.locator("#conclusion")).toHaveText(UNDEFINED[name] ?? CONCLUSIONS[wanted.verdict], { timeout: 1 });

    const report = await page.locator("#report").innerText();
    expect([...report.matchAll(/^Mistake: ([\w-]+)/gm)].map((found) => found[1])).toEqual(wanted.mistakes);
    const changes = report.split("needs these changes:")[1]?.match(/^- .*/gm) ?? [];
    const withoutCounts = (change) => change.replace(/^- |\d+/g, "");
    expect(changes.map(withoutCounts)).toEqual(wanted.changes.map(withoutCounts));
    if (name in UNDEFINED) return;
    if (wanted.lines.length > 0) await expect(page.locator("#show-line")).toHaveText(`Show line ${wanted.lines[0]}`, { timeout: 1 });
    if (wanted.followed) await expect(page.locator("#watch")).toHaveText(/side by side/, { timeout: 1 });
  });
}
