// Fetches the page's own files. Large ones are stored with gzip and unpacked here, since not every host can send them packed.

/**
 * @param {string} path is relative, so that the page works under any prefix
 * @param {(done: number) => void} [progress]
 * @returns {Promise<Response>} with the unpacked content
 */
export async function download(path, progress) {
  const response = await fetchPatiently(path);
  if (!response.ok || !response.body) {
    throw new Error(`the server answers ${response.status} for ${path}`);
  }
  const size = Number(response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const parts = [];
  let got = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    got += part.value.length;
    progress?.(size ? Math.min(1, got / size) : 0);
  }
  const whole = new Blob(parts);
  // Some hosts have the browser unpack a .gz by itself.
  const [first, second] = new Uint8Array(await whole.slice(0, 2).arrayBuffer());
  const content = first === 0x1f && second === 0x8b ? whole.stream().pipeThrough(new DecompressionStream("gzip")) : whole;
  return new Response(content, { headers: path.includes(".wasm") ? { "Content-Type": "application/wasm" } : {} });
}

/**
 * Tries again after a lost request, or when the server asks for less haste.
 * @param {string} path
 */
async function fetchPatiently(path) {
  for (let seconds = 1; seconds <= 4; seconds *= 2) {
    const response = await fetch(path, { cache: "no-cache" }).catch(() => null);
    if (response && response.status !== 429) {
      return response;
    }
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
  return fetch(path);
}
