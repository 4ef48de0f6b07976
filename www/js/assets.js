// The only module that knows where files are. The single-file build replaces it.

/** @returns {Promise<WebAssembly.Module>} */
export async function compileWasm() {
  // Not compileStreaming, which refuses hosts that serve wasm with the wrong type.
  const response = await fetch(new URL("../pkg/tempter_bg.wasm", import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Worker} */
export function spawnWorker() {
  return new Worker(new URL("./worker/main.js", import.meta.url), { type: "module" });
}
