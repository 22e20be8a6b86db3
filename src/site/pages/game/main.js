// Starts the game in index.html.
import font from "packed:assets/fonts/Pretendard-Medium.otf";
import wasm from "packed:rust/game_bg.wasm";
import load, * as game from "rust/game.js";
import { element } from "../dom.js";
import { download } from "../download.js";
import { messageOf } from "../errors.js";
import { askedLanguage } from "../language.js";
import { showCrash, showFailure, showLoading } from "./cover.js";
import { hideFalsePixelSize } from "./pixels.js";
import { resumeSoundOnInput } from "./sound.js";
import { noteOtherTabsLocks } from "./store.js";

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    showFailure("page-no-web-gl");
    return;
  }
  const files = await download([wasm, font], { onProgress: (done, total) => showLoading(done / total) });
  const [module, letters] = await Promise.all(files.map((file) => file.arrayBuffer()));
  await load({ module_or_path: module });
  const canvas = element("game", HTMLCanvasElement);
  await hideFalsePixelSize(canvas);
  await noteOtherTabsLocks();
  resumeSoundOnInput();
  canvas.addEventListener("webglcontextlost", () => showCrash("WebGL"));
  game.start(new Uint8Array(letters), location.hash.slice(1), askedLanguage);
}

start().catch((error) => showFailure("page-game-not-loaded", messageOf(error)));
