// Builds everything in dist/ from www/. The wasm module must be built first.

import { rm } from "node:fs/promises";
import { buildLibrary } from "./library.js";
import { buildSingleFile } from "./single-file.js";
import { buildSite } from "./site.js";

await rm("dist", { recursive: true, force: true });
await buildSite("dist/site");
await buildSingleFile("dist/tempter.html");
await buildLibrary("dist/library");
console.log("Built dist/site/, dist/tempter.html and dist/library/");
