// Loads the game, and joins it to the form. The game's side is cmd/hindsight/main_js.go and page_js.go.

import { Clipboard } from "./clipboard.js";
import { download } from "./download.js";
import * as form from "./form.js";
import { Mouse } from "./mouse.js";
import { Fullscreen, paceFrames, savePicture } from "./screen.js";

/**
 * @typedef {object} Game
 * @property {(button: string, name: string, password: string) => void} enter acts on a button of the form
 * @property {(line: string) => void} exec runs a console line
 * @property {() => string} status returns JSON
 * @property {() => void} close saves the settings, and leaves the server
 */

/**
 * What wasm_exec.js defines.
 * @typedef {object} GoRuntime
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {Record<string, (...args: ((error: Error) => void)[]) => void>} fs
 */

const query = new URLSearchParams(location.search);
const autopilot = query.get("autopilot") === "1";
let failed = false;

/** All that the game sees of the page, as the global "hindsight". */
const page = {
  autopilot,
  measure: query.get("measure") === "1",
  server: "", // its address; empty on a static host
  map: "",
  hash: "",
  // Two servers behind one proxy have two keys, so each path has its own settings.
  folder: new URL("hindsight", location.href).pathname,
  mouse: new Mouse(!autopilot),
  clipboard: new Clipboard(),
  fullscreen: new Fullscreen(),
  savePicture,
  inMatch: false,
  /** @type {Game | undefined} */
  game: undefined,

  /** @param {string} path */
  fetch: async (path) => new Uint8Array(await (await download(path)).arrayBuffer()),
  /** Lets the browser draw. A message does that with no timer, which a hidden tab would slow. */
  pause: () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  }),
  /** @param {number} done */
  progress: (done) => form.progress("Painting the map", 0.8 + 0.2 * done),
  warn: form.tell,
  /** @param {string} problem */
  fail(problem) {
    if (!failed) {
      failed = true;
      page.inMatch = false;
      page.mouse.capture(false);
      form.fail(problem);
    }
  },
  /** @param {string} savedName */
  ready(savedName) {
    form.enable(savedName);
    if (autopilot) {
      form.submit();
    }
  },
  /** @param {string} name @param {string} problem */
  async showForm(name, problem) {
    page.mouse.capture(false);
    form.setName(name);
    form.tell(problem);
    form.show();
    const info = await askServer().catch(() => null); // the problem says so already, if the server has gone
    if (info?.password && problem.includes("password")) {
      form.show(true);
    }
  },
};

/** Returns why this browser cannot play, or nothing. */
function whatIsMissing() {
  const advice = "A recent Chrome, Edge or Firefox on a computer will do.";
  if (typeof WebAssembly !== "object") {
    return `This browser has no WebAssembly, or has it turned off. ${advice}`;
  }
  if (typeof DecompressionStream !== "function") {
    return `This browser is too old to unpack the game. ${advice}`;
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return "This browser has no WebGL 2, or has it turned off. Turn on graphics acceleration in its settings, and load the page again.";
  }
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  const touchOnly = matchMedia("(any-pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
  if (!autopilot && (touchOnly || !("requestPointerLock" in Element.prototype))) {
    return `This game needs a keyboard, and a mouse that the page can lock. ${advice}`;
  }
  return "";
}

async function askServer() {
  /** @type {form.Info | null} */
  const info = await (await download("info")).json();
  form.describe(info);
  return info;
}

/** @param {string} button @param {string} name @param {string} password */
function enter(button, name, password) {
  form.hide();
  document.querySelector("canvas")?.focus();
  // Only now is there a click to ask with. Loading may outlast it.
  page.mouse.capture(button !== "menu");
  page.game?.enter(button, name, password);
}

async function run() {
  const info = await askServer();
  Object.assign(page, info && { server: location.host, map: info.map, hash: info.hash ?? "" });
  form.setName(query.get("name") ?? "");
  form.show();
  form.onSubmit(enter);

  const { Go, fs } = /** @type {GoRuntime} */ (/** @type {unknown} */ (globalThis));
  // A page has no files. Left alone, Go would say that looking for one is not implemented.
  fs.open = fs.stat = fs.lstat = (...args) => args.at(-1)?.(Object.assign(new Error("no such file"), { code: "ENOENT" }));
  const go = new Go();
  const code = await download("game.wasm.gz", (done) => form.progress("Downloading the game", 0.7 * done));
  form.progress("Starting", 0.75);
  const { instance } = await WebAssembly.instantiateStreaming(code, go.importObject);
  paceFrames();
  await go.run(instance);
  page.fail("The game has stopped. Load the page again.");
}

Object.assign(globalThis, { hindsight: page });
// A page cannot keep Ctrl+W from the browser, but it can have the browser ask first.
addEventListener("beforeunload", (event) => page.inMatch && !autopilot && event.preventDefault());
addEventListener("pagehide", () => failed || page.game?.close());

const missing = whatIsMissing();
if (missing) {
  page.fail(missing);
} else {
  run().catch((error) => page.fail(`The game could not be loaded: ${error.message}. Load the page again.`));
}
