// Pointer lock, for render/internal/device/mouse_js.go.

export class Mouse {
  #enabled;
  #wanted = false;
  #asking = false;
  #raw = true;
  #offersRaw = true; // until a request shows otherwise
  #news = { x: 0, y: 0, lost: false };

  /** @param {boolean} enabled is false if nobody is there to click */
  constructor(enabled) {
    this.#enabled = enabled;
    document.addEventListener("mousemove", (event) => {
      if (document.pointerLockElement) {
        this.#news.x += event.movementX;
        this.#news.y += event.movementY;
      }
    });
    document.addEventListener("pointerlockchange", () => {
      if (document.pointerLockElement && !this.#wanted) {
        document.exitPointerLock();
      } else if (!document.pointerLockElement && this.#wanted && !this.#asking) {
        this.#wanted = false;
        this.#news.lost = true;
      }
    });
  }

  /** @param {boolean} on */
  capture(on) {
    this.#wanted = on && this.#enabled;
    if (!this.#wanted) {
      document.exitPointerLock?.();
    } else if (!document.pointerLockElement && !this.#asking) {
      this.#asking = true;
      this.#lock()
        .catch(() => {}) // take tells of it
        .finally(() => (this.#asking = false));
    }
  }

  async #lock() {
    if (this.#raw && this.#offersRaw) {
      // A browser that does not know the option never reads it.
      let read = false;
      try {
        await request({ get unadjustedMovement() { return (read = true); } });
        this.#offersRaw = read;
        return;
      } catch (error) {
        if (!(error instanceof DOMException && error.name === "NotSupportedError")) {
          throw error;
        }
        this.#offersRaw = false;
      }
    }
    await request({});
  }

  /**
   * Returns what has happened since the call before.
   * @param {boolean} raw is how the next lock should be
   */
  take(raw) {
    const news = { ...this.#news, free: this.#enabled && !this.#asking && !document.pointerLockElement, offersRaw: this.#offersRaw };
    this.#raw = raw;
    this.#news = { x: 0, y: 0, lost: false };
    return news;
  }
}

/** @param {PointerLockOptions} options */
function request(options) {
  // Older browsers return no promise, and answer by events.
  return document.querySelector("canvas")?.requestPointerLock(options) ?? new Promise((resolve, reject) => {
    document.addEventListener("pointerlockchange", () => resolve(), { once: true });
    document.addEventListener("pointerlockerror", reject, { once: true });
  });
}
