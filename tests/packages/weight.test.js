import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { openChromium } from "./browsers.js";
import { serveFolder } from "./outside.js";

/** The files that a first visit fetches up to its verdict, once its weight is checked. */
async function lightFirstVisit(t, copy) {
  const [address, { page }] = [await serveFolder(t, copy), await openChromium(t)];
  const files = new Set();
  page.on("request", (request) => files.add(request.url()));
  await page.goto(address);
  await page.getByRole("status").getByText("YES").first().waitFor({ timeout: 120_000 });

  let bytes = 0;
  for (const file of files) bytes += await gzippedSize(file);
  t.diagnostic(`${files.size} files, ${bytes} bytes`);
  assert.ok(bytes <= 200_000, `${bytes} bytes`);
  return [...files];
}

/** Not by `fetch`, which would unpack the body. */
async function gzippedSize(url) {
  const [response] = await once(get(url, { headers: { "Accept-Encoding": "gzip" } }), "response");
  return (await buffer(response)).length;
}

test("a first visit to www/ takes at most 200 KB", async (t) => {
  await lightFirstVisit(t, "www");
});

test("a first visit to the site takes at most 200 KB, in few files and no lazy part", async (t) => {
  const files = await lightFirstVisit(t, "dist/site");
  assert.ok(files.length <= 8, files.join("\n"));
  assert.doesNotMatch(files.join("\n"), /\/(zh|tree|race|check|gif)-/);
});
