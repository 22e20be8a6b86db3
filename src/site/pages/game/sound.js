/**
 * A browser keeps sound suspended until the player has pressed something, and Bevy never asks again.
 * Call this before the game makes its audio context.
 */
export function resumeSoundOnInput() {
  window.AudioContext = class extends window.AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const press of ["keydown", "pointerup"]) {
        window.addEventListener(press, () => this.state === "running" || this.resume(), { capture: true });
      }
    }
  };
}
