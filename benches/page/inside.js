// The page's own modules, as the benchmarks reach them.

/** @import { Page } from "@playwright/test" */

/**
 * @param {Page} page
 * @returns {Promise<import("@playwright/test").JSHandle<typeof import("../../www/pkg/tempter.js")>>}
 */
export function wasmOf(page) {
  return page.evaluateHandle("import('/pkg/tempter.js')");
}

/**
 * The wasm memory of the page's own thread, which never shrinks.
 * @param {Page} page
 */
export async function megabytes(page) {
  const wasm = await wasmOf(page);
  const bytes = await wasm.evaluate(
    async (wasm) => (await wasm.default()).memory.buffer.byteLength,
  );
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}
