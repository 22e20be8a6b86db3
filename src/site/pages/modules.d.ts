// The imports that bundle.mjs answers.

/** A compressed file of the site. */
interface Packed {
  name: string;
  bytes: number;
}

/** A file as it is. */
declare module "packed:*" {
  const file: Packed;
  export default file;
}

/** A script with all that it imports, for the sandbox. */
declare module "sandboxed:*" {
  const file: Packed;
  export default file;
}

/** A script with all that it imports, for a worker of the page's own. */
declare module "worker:*" {
  const file: { name: string };
  export default file;
}

/** The pages' messages in the translation files. */
declare module "data:words" {
  const words: Record<"en" | "ko", Record<string, string>>;
  export default words;
}

/** Each of Node's own modules, with the names of its parts. */
declare module "data:node-parts" {
  const parts: Record<string, string[]>;
  export default parts;
}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.svg" {
  const url: string;
  export default url;
}

/** src/site/checker/mod.rs. Every string that it returns is JSON. */
declare module "rust/checker.js" {
  export default function load(options: { module_or_path: ArrayBuffer }): Promise<void>;
  export function detect(source: string): string;
  export function decode(bytes: Uint8Array): string;
  export function solve(pasted: string): string;
  export function check(
    source: string,
    language: string,
    puzzle: string,
    jobs: number,
    sandbox: object,
    meter: object,
  ): Promise<string>;
  export class Interview {
    constructor(puzzle: string, source: string);
    state(): string;
    answer(ending: string, pasted: string): void;
    takeBack(): void;
  }
}

/** src/site/game.rs. */
declare module "rust/game.js" {
  export default function load(options: { module_or_path: ArrayBuffer }): Promise<void>;
  export function start(font: Uint8Array, code: string, language: string): void;
}
