const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target/"] },
  js.configs.recommended,
  { ignores: ["assets/web/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["assets/web/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // Parts of these tests run in the page.
  { files: ["tests/site/**/*.js"], languageOptions: { globals: globals.browser } },
];
