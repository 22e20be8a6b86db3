// Tests the site that `.ci/build-site` left in the folder $SITE, in the Chromium on the PATH.
const { execSync } = require("child_process");
const os = require("os");
const path = require("path");

const site = path.resolve(process.env.SITE ?? "target/site");
const port = Number(process.env.PORT ?? 8236);

module.exports = {
  // With no GPU, a frame of the scenery can take most of a second.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "list",
  outputDir: path.join(os.tmpdir(), `finfang-site-tests-${port}`),
  use: {
    // The server's root is the folder above, so the site must work from a sub-folder.
    baseURL: `http://127.0.0.1:${port}/${path.basename(site)}/`,
    locale: "en-GB",
    viewport: { width: 1100, height: 720 },
    // The layout stays the same, and the software renderer has a quarter of the pixels to draw.
    deviceScaleFactor: 0.5,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
  webServer: {
    command: `python3 -m http.server ${port} --bind 127.0.0.1`,
    cwd: path.dirname(site),
    port,
    stderr: "ignore",
  },
};
