// Starts the game in index.html.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { askedLanguage } from "../language.js";
import { loadModule, loadPacked } from "../load-module.js";
import { showCrash, showFailure, showLoading } from "./cover.js";
import { hideFalsePixelSize } from "./pixels.js";
import { resumeSoundOnInput } from "./sound.js";
import { noteOtherTabsLocks } from "./store.js";

/** @typedef {{ start: (font: Uint8Array, code: string, language: string) => void }} Game */

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    showFailure("noWebGl");
    return;
  }
  showLoading(0);
  const [game, font] = await Promise.all([loadModule("game", showLoading), loadPacked("font.otf")]);
  const canvas = element("game", HTMLCanvasElement);
  await hideFalsePixelSize(canvas);
  await noteOtherTabsLocks();
  resumeSoundOnInput();
  canvas.addEventListener("webglcontextlost", () => showCrash("WebGL"));
  /** @type {Game} */ (game).start(new Uint8Array(font), location.hash.slice(1), askedLanguage);
}

start().catch((error) => showFailure("gameNotLoaded", messageOf(error)));
