// What the tests of both pages share. The game is a canvas, so they see it through its links and its store.
const base = require("@playwright/test");
const fs = require("fs");
const path = require("path");
const zlib = require("zlib");

const { expect } = base;

/** Fails any test in which a page throws, or asks another host for anything. */
const test = base.test.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(context);
    expect(faults).toEqual([]);
  },
});

function encode(view, scenario) {
  return `ff1.${zlib.deflateSync(`${view}\n${scenario}`).toString("base64url")}`;
}

function decode(link) {
  const data = zlib.inflateSync(Buffer.from(link.split("#ff1.")[1], "base64url")).toString();
  return { view: data.slice(0, data.indexOf("\n")), scenario: data.slice(data.indexOf("\n") + 1) };
}

function program(name) {
  return fs.readFileSync(path.join(__dirname, "../../../tests/programs/sources", name), "utf8");
}

/** Puts a program in the checker's editor. */
async function write(page, source) {
  await page.locator("#source .cm-content").click();
  await page.keyboard.press("Control+a");
  await page.evaluate((source) => navigator.clipboard.writeText(source), source);
  await page.keyboard.press("Control+v");
}

async function check(page, source) {
  await write(page, source);
  await page.locator("#start").click();
}

async function gameIsReady(page) {
  await expect(page.locator("#cover")).toHaveAttribute("hidden", { timeout: 120_000 });
}

async function openGame(page, code) {
  await page.goto(code ? `index.html#${code}` : "index.html");
  await gameIsReady(page);
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Waits until the link that the game copies holds this view and text. */
async function expectScreen(page, view, text = "") {
  await expect(async () => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await press(page, "c");
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied, { timeout: 10_000 }).toContain("#ff1.");
    expect(decode(await copied())).toEqual({
      view: expect.stringMatching(new RegExp(`^${view}$`)),
      scenario: expect.stringContaining(text),
    });
  }).toPass({ timeout: 90_000 });
}

function stored(page, name) {
  return page.evaluate((name) => localStorage.getItem(`finfang:${name}`) ?? "", name);
}

module.exports = { check, decode, encode, expect, expectScreen, gameIsReady, openGame, press, program, stored, test, write };
