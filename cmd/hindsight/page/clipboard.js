// Copy and paste, for render/internal/device/clipboard_js.go. Plain http has no navigator.clipboard, so this uses the older events.

export class Clipboard {
  #pasted = "";

  constructor() {
    addEventListener("paste", (event) => {
      if (event.target instanceof HTMLInputElement) {
        return;
      }
      this.#pasted = event.clipboardData?.getData("text/plain") ?? "";
    });
    addEventListener("keydown", (event) => this.#prepare(event), { capture: true });
  }

  /**
   * Ebitengine cancels every key, so that none pastes, and takes the letter of a shortcut as typed.
   * @param {KeyboardEvent} event
   */
  #prepare(event) {
    const chord = (event.ctrlKey && !event.altKey) || event.metaKey; // Windows reports AltGr as Ctrl and Alt
    if (!(event.target instanceof HTMLCanvasElement)) {
      return;
    }
    if ((chord && event.code === "KeyV") || (event.shiftKey && event.code === "Insert")) {
      this.#pasted = "";
      event.preventDefault = () => {};
    }
    if (chord) {
      Object.defineProperty(event, "key", { value: "Unidentified" });
    }
  }

  /** Returns what the last paste held. */
  read() {
    return this.#pasted;
  }

  /**
   * Works only just after a key or a click, and returns whether it did.
   * @param {string} text
   */
  write(text) {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const done = document.execCommand("copy");
    removeEventListener("copy", fill);
    return done;
  }
}
