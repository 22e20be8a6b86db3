/**
 * A browser that emulates a phone reports the phone's pixel ratio, but the canvas's size in the real screen's pixels.
 * The game would then draw at the wrong scale, and miss every touch. Without that size, it goes by the ratio alone.
 * @param {HTMLElement} canvas
 */
export async function hideFalsePixelSize(canvas) {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    const observer = new ResizeObserver(([first]) => {
      observer.disconnect();
      resolve(first);
    });
    observer.observe(canvas);
  });
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
