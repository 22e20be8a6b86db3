// Tests index.html.
const fs = require("fs");
const { check, encode, expect, expectScreen, gameIsReady, openGame, press, program, stored, test } = require("./support.js");

const TIE = "3\n0 0 2\n3 9 0\n1 0 1\n";
const CORRIDOR = 'game = "shark"\nboard = "S . 1"\n';
const FIRST_LEVEL = "ArrowRight ArrowRight ArrowUp ArrowUp ArrowUp ArrowUp";
const MARKUP = "<img src=x onerror=alert(1)><b>상어</b>";

/** With no GPU, a tab whose scenery moves leaves no processor time for anything else. */
async function keepSceneryStill(context) {
  await context.addInitScript(() => {
    if (location.protocol === "http:") localStorage["finfang:settings.toml"] ??= "version = 1\nreduced_motion = true\n";
  });
}

async function countWins(page) {
  return (await stored(page, "progress.toml")).split("stars = 3").length - 1;
}

/** A message shades the whole page, down to its empty corner. */
async function expectMessageAfter(page, act) {
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  const before = await corner();
  await act();
  await expect.poll(async () => (await corner()).equals(before)).toBe(false);
  await press(page, "Escape");
}

test("a win is heard, and outlasts a reload and another tab's win", async ({ page, context }) => {
  await keepSceneryStill(context);
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.hasSounded ||= this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
      start.apply(this, times);
    };
  });
  await openGame(page);
  const other = await context.newPage();
  await openGame(other, encode("play >", CORRIDOR));

  await page.bringToFront();
  await press(page, "Enter");
  await expectScreen(page, "play ", "In the way");
  await press(page, FIRST_LEVEL);
  await expect.poll(() => countWins(page)).toBe(1);
  await expect.poll(() => page.evaluate(() => window.hasSounded)).toBe(true);

  // The browser passes a write on to other tabs a moment later. A player cannot switch that fast, but a test can.
  await expect.poll(() => countWins(other)).toBe(1);
  await other.bringToFront();
  await press(other, "ArrowRight");
  await expect.poll(() => countWins(other)).toBe(2);
  await other.close();

  // Continue goes past the first level only if the reloaded game knows of its win.
  await page.reload();
  await gameIsReady(page);
  await press(page, "Enter");
  await expectScreen(page, "play ", "Shut the door");
  expect(await countWins(page)).toBe(2);
});

test("a move is stored as it is made, and a tab mends a save that another has crossed", async ({ page, context }) => {
  await keepSceneryStill(context);
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAskedToKeep = true)));
  await openGame(page);
  await press(page, "Enter");
  await expectScreen(page, "play ", "In the way");
  await press(page, "ArrowRight");
  await expectScreen(page, "play >");
  expect(await stored(page, "progress.toml")).toContain('moves = ">"');
  expect(await page.evaluate(() => window.hasAskedToKeep)).toBe(true);
  await press(page, FIRST_LEVEL.replace("ArrowRight ", ""));
  await expect.poll(() => countWins(page)).toBe(1);

  const other = await context.newPage();
  await other.goto("check.html");
  await other.evaluate(() => (localStorage["finfang:progress.toml"] = "version = 2\n[levels.ab]\nseconds = 1\nstars = 3\n"));
  await page.bringToFront();
  await expect.poll(() => countWins(page)).toBe(2);
});

test("Back goes back one screen, and a code is in the address only while its board is open", async ({ page, context }) => {
  const depth = () => page.evaluate(() => history.state.depth);
  await keepSceneryStill(context);
  await openGame(page, `${encode("watch 1", CORRIDOR)}.`);
  await expectScreen(page, "watch 1");
  await press(page, "e");
  await expectScreen(page, "edit");
  await page.goBack();
  await expectScreen(page, "watch 1");
  expect(page.url()).toContain("#ff1.");
  await press(page, "Escape");
  await expect(page).toHaveURL(/index.html$/);

  await press(page, "Enter");
  await expect.poll(depth).toBe(3);
  await page.reload();
  await gameIsReady(page);
  await expect.poll(depth).toBe(0);
  await press(page, "Enter");
  await expectScreen(page, "play ", "In the way");
  await page.goBack();
  await expect.poll(depth).toBe(2);
  // A key that comes before the list has its boards opens nothing.
  await expect(async () => {
    await press(page, "Enter");
    await expect.poll(depth, { timeout: 3000 }).toBe(3);
  }).toPass();
});

test("a language from Settings outlasts the address, and a backup opens", async ({ page }) => {
  await page.addInitScript(() => (localStorage["finfang:settings.toml"] ??= 'version = 1\nlanguage = "ko"\n'));
  await page.goto("index.html?lang=en");
  await gameIsReady(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Control+o");
  await (await chooser).setFiles(`${__dirname}/../../../tests/data/version-1/finfang.ffbackup`);
  await expect.poll(() => stored(page, "scenarios/내 보드.toml")).toContain("S . 1");
  await expect.poll(() => countWins(page)).toBe(1);
});

test("the daily reef is the one that the desktop game makes", async ({ page, context }) => {
  await keepSceneryStill(context);
  await page.addInitScript(() => (Date.now = () => Date.parse("2026-12-26T12:00+09:00")));
  await openGame(page);
  await press(page, "Tab Tab Enter");
  await expectScreen(page, "play ", "Daily reef 2026-12-26");
  const keys = { "^": "ArrowUp", "<": "ArrowLeft", ">": "ArrowRight", v: "ArrowDown" };
  for (const arrow of "^>^^^<<<<<vvvv>^<v") await press(page, keys[arrow]);
  // A test of the desktop game holds that day's reef to the same hash.
  await expect.poll(() => stored(page, "progress.toml"), { timeout: 90_000 }).toContain("levels.32520f0a7f729c29");
});

test("links, pastes, drops and picked files open, and a damaged link leaves the board", async ({ page }) => {
  await openGame(page, encode("watch 1", CORRIDOR));
  await expectScreen(page, "watch 1", "S . 1");

  const damaged = encode("edit", CORRIDOR).slice(0, -5);
  await expectMessageAfter(page, () => page.evaluate((code) => (location.hash = code), damaged));
  await expectScreen(page, "watch 1", "S . 1");

  await page.evaluate((words) => navigator.clipboard.writeText(words), `예제 입력\r\n${TIE}`);
  await press(page, "Control+v");
  await expectScreen(page, "watch \\d+", "3 S .");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    // In CP949, with a heading.
    data.items.add(new File([new Uint8Array([0xb9, 0xec]), "\n2\n9 0\n0 5\n"], "뱀.txt"));
    return data;
  });
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  await expectScreen(page, "watch 0", ". 5");

  const chooser = page.waitForEvent("filechooser");
  await press(page, "Control+o");
  await (await chooser).setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("2\n9 6\n0 0") });
  await expectScreen(page, "watch 0", "S 6");
});

test("a title full of markup stays text, and a board is saved, recovered and downloaded", async ({ page }) => {
  await openGame(page, encode("edit", `title = "${MARKUP}"\n${CORRIDOR}`));
  await page.mouse.click(945, 85);
  await expect(async () => {
    await page.mouse.click(1030, 246);
    await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue(MARKUP, { timeout: 3_000 });
  }).toPass();
  await page.keyboard.insertText(`둘째 ${MARKUP}`);
  await press(page, "Enter");
  await expectScreen(page, "edit", `둘째 ${MARKUP}`);
  await expect(page.locator("b, img[src=x]")).toHaveCount(0);

  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("recovery/");
  await page.goto("check.html");
  await openGame(page);
  await press(page, "Enter");
  await expectScreen(page, "edit", "둘째");

  await press(page, "Control+Shift+s");
  await page.getByRole("textbox", { name: "Save as" }).fill("내 보드");
  await press(page, "Enter");
  await expect.poll(() => stored(page, "scenarios/내 보드.toml")).toContain(`둘째 ${MARKUP}`);

  const download = page.waitForEvent("download");
  await page.mouse.click(702, 690);
  expect(fs.readFileSync(await (await download).path(), "utf8")).toBe(await stored(page, "scenarios/내 보드.toml"));
});

test("a pack's link leads to questions, steps, a picture, a GIF and a table of results", async ({ page }) => {
  const downloadAfter = async (act) => {
    const download = page.waitForEvent("download", { timeout: 90_000 });
    await act();
    return fs.readFileSync(await (await download).path());
  };
  await openGame(page, encode("pack predict", JSON.stringify({ name: "1반", boards: [`title = "=1"\n${CORRIDOR}`] })));
  await press(page, "Enter");
  await expectScreen(page, "predict", "S . 1");
  await press(page, "ArrowRight ArrowRight Enter i");
  await expectScreen(page, "steps 0");
  expect((await downloadAfter(() => press(page, "x"))).toString("latin1", 1, 4)).toBe("PNG");
  await press(page, "Escape n");
  await expect.poll(() => stored(page, "progress.toml")).toContain("first = 1");
  const name = page.getByRole("textbox", { name: "Save results" });
  await expect(async () => {
    await page.mouse.click(1010, 690);
    await name.fill("김하늘", { timeout: 3_000 });
  }).toPass();
  expect((await downloadAfter(() => press(page, "Enter"))).toString()).toContain(`"'=1",shark,,,,1,1,1,"김하늘"`);

  await page.evaluate((code) => (location.hash = code), encode("watch 0", CORRIDOR));
  await expectScreen(page, "watch 0");
  expect((await downloadAfter(() => press(page, "g"))).toString("latin1", 0, 3)).toBe("GIF");
});

function fillStore() {
  Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

function blockStore() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("", "SecurityError");
    },
  });
}

for (const [kind, spoil] of Object.entries({ full: fillStore, blocked: blockStore })) {
  test(`a ${kind} store is reported, and the game goes on`, async ({ page }) => {
    await page.addInitScript(spoil);
    await openGame(page, encode("play >", CORRIDOR));
    await expectScreen(page, "play >");
    await expectMessageAfter(page, () => press(page, "ArrowRight"));
    await expectScreen(page, "replay 2 >>");
  });

  test(`with a ${kind} store, the browser asks before an edit is lost`, async ({ page }) => {
    const isGuarded = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await page.addInitScript(spoil);
    await openGame(page, encode("edit", CORRIDOR));
    await expectScreen(page, "edit");
    expect(await isGuarded()).toBe(false);
    await press(page, "ArrowRight 4");
    await expectScreen(page, "edit", "4");
    expect(await isGuarded()).toBe(true);
  });
}

test("in a frame far down a blog, a link opens at its moment and the blog stays where it is", async ({ page }) => {
  const frame = `<iframe src="index.html#${encode("watch 1", CORRIDOR)}" width="700" height="500"></iframe>`;
  await page.route("**/blog.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<a href="#">Before</a><div style="height: 2000px"></div>${frame}` }),
  );
  await page.goto("blog.html");
  await gameIsReady(page.frameLocator("iframe"));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.locator("iframe").click();
  await expectScreen(page, "watch 1", "S . 1");
  await press(page, "Shift+Tab");
  await expect(page.getByRole("link", { name: "Before" })).toBeFocused();
});

test("full screen is turned off in the settings when the page starts without it", async ({ page }) => {
  await page.addInitScript(() => (localStorage["finfang:settings.toml"] ??= "version = 1\nfull_screen = true\n"));
  await openGame(page);
  await expect.poll(() => stored(page, "settings.toml")).not.toContain("full_screen = true");
});

test("with no WebGL 2 the page says so, and offers the checker", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto("index.html");
  await expect(page.getByRole("status")).toContainText("WebGL 2");
  await page.getByRole("link", { name: "Check my code" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Why is my program wrong?");
});

test("the game's module is at most 7.5 MB, and a failed download says so", async ({ page }) => {
  let bytes;
  await page.route("**/game_bg-*.wasm.gz", async (route) => {
    bytes = (await (await route.fetch()).body()).length;
    await route.fulfill({ status: 404 });
  });
  await page.goto("index.html");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  expect(bytes).toBeLessThanOrEqual(7_500_000);
});

test.describe("on a Korean phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.25, hasTouch: true, isMobile: true, locale: "ko-KR" });

  test("a level is opened by taps, and won by swipes and a tap", async ({ page, context }) => {
    // The software renderer has more pixels to draw here than in any other test.
    test.slow();
    await keepSceneryStill(context);
    const touch = await context.newCDPSession(page);
    const swipe = async (right, down) => {
      for (const [type, part] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1]]) {
        const touchPoints = [{ x: 150 + right * part, y: 300 + down * part }];
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await openGame(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await page.touchscreen.tap(195, 250);
    await expectScreen(page, "play ", "In the way");
    for (const [right, down] of [[90, 5], [90, 5], [5, -90], [5, -90], [5, -90]]) await swipe(right, down);
    await expectScreen(page, "play >>\\^\\^\\^");
    await page.touchscreen.tap(242, 344);
    await expect.poll(() => countWins(page)).toBe(1);
  });
});

test("one click in the checker shows the right and the mistaken run", async ({ page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.goto("check.html");
  await check(page, program("shark.py").replace("min(found)", "found[0]"));
  const link = page.getByRole("link", { name: "side by side" });
  await link.waitFor();
  const [game] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await gameIsReady(game);
  await expectScreen(game, "compare \\d+ followed .*");
  expect(requests.filter((request) => !/^GET [^?]*(\?lang=en)?$/.test(request))).toEqual([]);
});
