// What the three builds share: the sources, and esbuild set up for them.

import { readFile } from "node:fs/promises";
import { build } from "esbuild";

export const PAGE = "www/js/main.js";
export const WORKER = "www/js/worker/main.js";
export const WASM = "www/pkg/tempter_bg.wasm";

/** @typedef {import("esbuild").BuildOptions} BuildOptions */
/** @typedef {import("esbuild").Plugin} Plugin */

/** @type {BuildOptions} */
export const MINIFIED = { bundle: true, minify: true, format: "esm", charset: "utf8" };

/**
 * Bundles into one string.
 * @param {BuildOptions} options
 */
export async function bundle(options) {
  const { outputFiles } = await build({ ...MINIFIED, ...options, write: false });
  return outputFiles[0].text;
}

/**
 * Makes `embedded:NAME` a module whose default export is these bytes, or this text.
 * @param {string} name
 * @param {Uint8Array | string} contents
 * @returns {Plugin}
 */
export function embed(name, contents) {
  const filter = new RegExp(`^embedded:${name}$`);
  const loader = typeof contents === "string" ? "text" : "binary";
  return {
    name,
    setup(builder) {
      builder.onResolve({ filter }, ({ path }) => ({ path, namespace: "embedded" }));
      builder.onLoad({ filter, namespace: "embedded" }, () => ({ contents, loader }));
    },
  };
}

/**
 * The page's HTML, with other tags in place of its style sheets and its script.
 * @param {(css: string) => string | Promise<string>} styleTag  is given all the CSS, minified
 * @param {string} scriptTag
 */
export async function rewritePage(styleTag, scriptTag) {
  const html = await readFile("www/index.html", "utf8");
  const links = /(?:<link rel="stylesheet" href="[^"]+"[^>]*>\s*)+/;
  const sheets = (html.match(links)?.[0] ?? "").matchAll(/href="([^"]+)"/g);
  const contents = Array.from(sheets, ([, href]) => `@import "./${href}";`).join("");
  const style = await styleTag(
    await bundle({ stdin: { contents, loader: "css", resolveDir: "www" } }),
  );
  const script = /<script type="module" src="js\/main\.js"><\/script>/;
  return replaceTag(replaceTag(html, links, style), script, scriptTag);
}

/** @type {(html: string, tag: RegExp, replacement: string) => string} */
function replaceTag(html, tag, replacement) {
  if (!tag.test(html)) throw new Error(`nothing in www/index.html matches ${tag}`);
  // A function, because `$` is special in a replacement string.
  return html.replace(tag, () => replacement);
}
