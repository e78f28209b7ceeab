// What render/browser_js.go needs of the browser: frames in a hidden tab, fullscreen and screenshots.

/**
 * A hidden tab gets no animation frames, and its timers are slowed to one a minute, so the server would drop the player.
 * A worker's timers are not slowed. Call this before the game starts, since Ebitengine keeps the function that it finds.
 */
export function keepFramesWhileHidden() {
  const request = requestAnimationFrame;
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => {
      waiting.delete(id);
      callback(now);
    });
    waiting.set(id, callback);
    return id;
  };
  new Worker("ticker.js").addEventListener("message", () => {
    for (const [id, callback] of document.hidden ? [...waiting] : []) {
      cancelAnimationFrame(id);
      waiting.delete(id);
      callback(performance.now());
    }
  });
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
