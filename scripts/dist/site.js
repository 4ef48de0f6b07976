// The page for a static host. Files keep their places, so www/js/assets.js works unchanged.

import { cp, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { MINIFIED, PAGE, rewritePage, WASM, WORKER } from "./bundle.js";

/** @param {string} folder */
export async function buildSite(folder) {
  await build({ ...MINIFIED, entryPoints: [PAGE], outdir: `${folder}/js`, splitting: true });
  await build({ ...MINIFIED, entryPoints: [WORKER], outdir: `${folder}/js/worker` });
  await cp(WASM, `${folder}/pkg/tempter_bg.wasm`);
  await cp("LICENSE", `${folder}/LICENSE`);

  const styleTag = async (/** @type {string} */ css) => {
    await writeFile(`${folder}/style.css`, css);
    return '<link rel="stylesheet" href="style.css">';
  };
  const html = await rewritePage(styleTag, '<script type="module" src="js/main.js"></script>');
  await writeFile(`${folder}/index.html`, html);
}
