const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target/", "tests/data/"] },
  js.configs.recommended,
  { ignores: ["src/site/pages/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["**/*.mjs"], languageOptions: { sourceType: "module" } },
  { files: ["src/site/pages/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // Parts of these tests run in the page.
  { files: ["src/site/tests/**/*.js"], languageOptions: { globals: globals.browser } },
];
