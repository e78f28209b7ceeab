// A worker that times the frames of a hidden tab: see screen.js.
setInterval(() => postMessage(null), 33);
