// Bundles the pages. Usage: node bundle.mjs SITE RUST, where RUST holds what wasm-bindgen wrote.
//
// Every file but the two pages has a hash of its contents in its name, so a browser never mixes two releases.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import * as esbuild from "esbuild";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { builtinModules, createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const PAGES = path.join(HERE, "pages");
const ASSETS = path.join(HERE, "../../assets");
const PACKAGES = path.join(HERE, "node_modules");
/** Loading these prints a warning. */
const WARNING_MODULES = /^(_|sys$|wasi$|punycode$|node:)/;

/**
 * @param {string} language
 * @returns {Record<string, string>} The messages that the pages show, with `{}` for their argument.
 */
function pageWords(language) {
  const resource = new FluentResource(fs.readFileSync(path.join(ASSETS, `translations/${language}.ftl`), "utf8"));
  const messages = new FluentBundle(language, { useIsolating: false });
  messages.addResource(resource);
  const own = resource.body.filter(({ id }) => id.startsWith("page-"));
  return Object.fromEntries(own.map(({ id, value }) => [id, messages.formatPattern(value ?? "", { value: "{}" })]));
}

/** @returns {Record<string, string[]>} Each of Node's own modules, with the names of its parts. */
function nodeParts() {
  const require = createRequire(import.meta.url);
  /** @param {string} name */
  const partsOf = (name) => Object.keys(require(name)).filter((part) => !part.startsWith("_"));
  return Object.fromEntries(builtinModules.map((name) => [name, WARNING_MODULES.test(name) ? [] : partsOf(name)]));
}

export class Bundler {
  #site;
  #folders;
  #data = { "words": { en: pageWords("en"), ko: pageWords("ko") }, "node-parts": nodeParts() };
  /** @type {Set<string>} */
  #packages = new Set();

  /**
   * @param {string} site
   * @param {string} rust
   */
  constructor(site, rust) {
    this.#site = site;
    this.#folders = { rust, pages: PAGES, assets: ASSETS, npm: PACKAGES, coach: path.join(HERE, "../check/runner") };
    fs.mkdirSync(path.join(site, "files"), { recursive: true });
  }

  /**
   * @param {string} source The path that the file is named after.
   * @param {string | Uint8Array} contents
   * @param {boolean} [isPacked] A plain server compresses nothing, so the page unpacks the large files itself.
   * @returns {{ name: string, bytes: number }}
   */
  #publish(source, contents, isPacked = false) {
    const { name: stem, ext } = path.parse(source);
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
    const name = `${stem}-${hash}${ext}${isPacked ? ".gz" : ""}`;
    const file = path.join(this.#site, "files", name);
    // The best compression would take a minute for Clang.
    const level = contents.length < 50e6 ? 9 : 6;
    if (!fs.existsSync(file)) fs.writeFileSync(file, isPacked ? gzipSync(contents, { level }) : contents);
    return { name, bytes: fs.statSync(file).size };
  }

  /**
   * What an import with a prefix comes to. `pages/modules.d.ts` lists them.
   * @type {(prefix: string, name: string) => Promise<unknown>}
   */
  async #load(prefix, name) {
    if (prefix === "data") return Reflect.get(this.#data, name);
    const [folder, ...rest] = name.split("/");
    const file = path.join(Reflect.get(this.#folders, folder), ...rest);
    if (prefix === "packed") return this.#publish(file, fs.readFileSync(file), true);
    const isSandboxed = prefix === "sandboxed";
    return this.#publish(rest.slice(-2).join("-"), await this.bundle(file, isSandboxed), isSandboxed);
  }

  /**
   * @param {string} entry
   * @param {boolean} [isSandboxed] It is then loaded from a data: URL, and may have Node's libraries in it.
   * @returns {Promise<string>}
   */
  async bundle(entry, isSandboxed = false) {
    const process = path.join(PAGES, "runner/javascript/library-process.js");
    /** @type {esbuild.Plugin["setup"]} */
    const setup = (build) => {
      build.onResolve({ filter: /^(data|packed|sandboxed|worker):/ }, ({ path }) => ({ path, namespace: "prefixed" }));
      build.onResolve({ filter: /^process\/?$/ }, () => ({ path: process }));
      build.onLoad({ filter: /./, namespace: "prefixed" }, async ({ path }) => {
        const [prefix, name] = path.split(":");
        return { contents: `export default ${JSON.stringify(await this.#load(prefix, name))}` };
      });
    };
    const forSandbox = { inject: [process], define: { "global": "globalThis", "import.meta.url": '"file:///"' } };
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [entry],
      bundle: true,
      write: false,
      metafile: true,
      minify: true,
      // A learner may print one of Node's objects, or meet its name in an error.
      keepNames: isSandboxed,
      format: "esm",
      target: "es2022",
      charset: "utf8",
      alias: this.#folders,
      external: ["node:*"],
      loader: { ".py": "text", ".svg": "dataurl" },
      // wasm-bindgen lists a module once for each function that it imports.
      logOverride: { "duplicate-object-key": "silent" },
      plugins: [{ name: "prefixes", setup }],
      ...(isSandboxed ? forSandbox : {}),
    });
    for (const input of Object.keys(metafile.inputs)) {
      const [, name] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
      if (name && !input.startsWith("(disabled)")) this.#packages.add(name);
    }
    return outputFiles[0].text;
  }

  /** @param {string} name Its script and its style sheet are bundled. */
  async writePage(name) {
    let page = fs.readFileSync(path.join(PAGES, name), "utf8");
    for (const [entry] of page.matchAll(/(?<=")\w+\/\w+\.(js|css)(?=")/g)) {
      const published = this.#publish(entry.replace("/", "-"), await this.bundle(path.join(PAGES, entry)));
      page = page.replace(entry, `files/${published.name}`);
    }
    fs.writeFileSync(path.join(this.#site, name), page);
  }

  /** Adds the licences of the packages that have been bundled to the site's list. */
  writeLicences() {
    for (const name of [...this.#packages].sort()) {
      const folder = path.join(PACKAGES, name);
      const { version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
      const files = fs.readdirSync(folder).filter((file) => /^licen[sc]e/i.test(file));
      const texts = files.map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
      const notice = ["", "=".repeat(79), `${name} ${version} (${license})`, "", ...texts].join("\n");
      fs.appendFileSync(path.join(this.#site, "licences.txt"), notice);
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [site, rust] = process.argv.slice(2);
  const bundler = new Bundler(site, rust);
  await bundler.writePage("check.html");
  if (fs.existsSync(path.join(rust, "game.js"))) await bundler.writePage("index.html");
  bundler.writeLicences();
}
