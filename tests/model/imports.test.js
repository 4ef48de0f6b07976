// No file of the page imports itself, by however long a way.

import assert from "node:assert/strict";
import test from "node:test";
import { build } from "esbuild";

/** The first circle in a graph, as the way round it. */
function circleIn(graph) {
  const cleared = new Set();
  function from(file, way) {
    if (way.includes(file)) return [...way.slice(way.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of graph[file] ?? []) {
      const circle = from(next, [...way, file]);
      if (circle) return circle;
    }
    cleared.add(file);
  }
  return Object.keys(graph).reduce((found, file) => found ?? from(file, []), undefined);
}

test("a circle is found", () => {
  assert.deepEqual(circleIn({ a: ["b"], b: ["c", "d"], d: ["b"] }), ["b", "d", "b"]);
});

test("the page's files do not import in a circle", async () => {
  const { metafile } = await build({
    entryPoints: ["www/js/main.js", "www/js/worker/main.js", "www/js/worker/program/main.js"],
    ...{ bundle: true, format: "esm", outdir: "unused", write: false, metafile: true },
  });
  const graph = Object.entries(metafile.inputs).map(([file, { imports }]) => [
    file,
    imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
  ]);
  assert.ok("www/js/program/model/play.js" in metafile.inputs);
  assert.equal(circleIn(Object.fromEntries(graph))?.join(" → "), undefined);
});
