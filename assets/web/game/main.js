// Starts the game in index.html.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { askedLanguage } from "../language.js";
import { loadModule } from "../load-module.js";
import { showCrash, showFailure, showLoading } from "./cover.js";
import { resumeSoundOnInput } from "./sound.js";
import { noteOtherTabsLocks } from "./store.js";

/** @typedef {{ start: (code: string, language: string) => void }} Game */

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    showFailure("noWebGl");
    return;
  }
  showLoading(0);
  const game = /** @type {Game} */ (await loadModule("game", showLoading));
  await noteOtherTabsLocks();
  resumeSoundOnInput();
  element("game", HTMLCanvasElement).addEventListener("webglcontextlost", () => showCrash("WebGL"));
  game.start(location.hash.slice(1), askedLanguage);
}

start().catch((error) => showFailure("gameNotLoaded", messageOf(error)));
