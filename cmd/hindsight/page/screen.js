// What render/browser_js.go needs of the browser: frames, fullscreen and screenshots.

/**
 * Takes over the game's animation frames. Call it before the game starts, since Ebitengine keeps the function that it finds.
 *
 * A hidden tab gets no frames, and its timers are slowed to one a minute, so the server would drop the player.
 * A worker's timers are not slowed.
 *
 * While the mouse moves, Chromium puts frames before all else. Where they follow each other with no gap, packets wait for seconds,
 * so a slow frame is followed by a rest.
 */
export function paceFrames() {
  const request = requestAnimationFrame;
  const slowMs = 12, longestRestMs = 8;
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let lastID = 0, began = 0;
  /** @param {number} id */
  const run = (id) => {
    const callback = waiting.get(id);
    if (callback && waiting.delete(id)) {
      callback(began = performance.now());
    }
  };
  window.requestAnimationFrame = (callback) => {
    const id = ++lastID, took = performance.now() - began;
    const ask = () => document.hidden || request(() => run(id));
    waiting.set(id, callback);
    if (took > slowMs && !document.hidden) {
      setTimeout(ask, Math.min(took / 8, longestRestMs));
    } else {
      ask();
    }
    return id;
  };
  const runAll = () => [...waiting.keys()].forEach(run);
  new Worker("ticker.js").addEventListener("message", () => document.hidden && runAll());
  document.addEventListener("visibilitychange", runAll);
}

export class Fullscreen {
  on = false;

  constructor() {
    document.addEventListener("fullscreenchange", () => (this.on = !!document.fullscreenElement));
  }

  /** @param {boolean} on */
  async set(on) {
    this.on = on;
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.on = !!document.fullscreenElement;
    }
    // In fullscreen on https, Chromium lets a page have Ctrl+W, Ctrl+T and Ctrl+N.
    const { keyboard } = /** @type {{keyboard?: {lock(codes: string[]): Promise<void>}}} */ (navigator);
    keyboard?.lock(["KeyW", "KeyT", "KeyN"]).catch(() => {});
  }
}

/** @param {string} name @param {Uint8ClampedArray<ArrayBuffer>} pixels @param {number} width */
export async function savePicture(name, pixels, width) {
  const picture = new ImageData(pixels, width);
  const canvas = new OffscreenCanvas(width, picture.height);
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(await canvas.convertToBlob()) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
