import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openChromium, openFirefox } from "./browsers.js";
import { lazyParts, mainFlow } from "./flows.js";
import { CHECKOUT, folder, serveFolder } from "./outside.js";

async function underSubPath(t, page) {
  const host = folder("host");
  cpSync(join(CHECKOUT, page), join(host, "class/week 3"), { recursive: true });
  return `${await serveFolder(t, host)}/class/week%203/`;
}

function onMemoryStick() {
  const file = join(folder("memory stick"), "迷宫.html");
  cpSync(join(CHECKOUT, "dist/tempter.html"), file);
  return pathToFileURL(file).href;
}

const copies = {
  "www/": (t) => underSubPath(t, "www"),
  "the site": (t) => underSubPath(t, "dist/site"),
  "the single file": onMemoryStick,
};

for (const [name, place] of Object.entries(copies)) {
  test(`${name} works in Chromium, and asks for nothing beyond itself`, async (t) => {
    const [address, browser] = [await place(t), await openChromium(t)];
    const faults = [];
    browser.page.on("pageerror", (error) => faults.push(error));
    browser.page.on(
      "response",
      (response) => response.status() < 400 || faults.push(response.url()),
    );
    browser.page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(url);
    });
    await mainFlow(browser, address);
    await lazyParts(browser);
    assert.deepEqual(faults, []);
  });

  test(`${name} works in Firefox`, async (t) => {
    const [address, browser] = [await place(t), await openFirefox(t)];
    await mainFlow(browser, address);
    await lazyParts(browser);
  });
}

test("the wasm module does not tell where it was built", () => {
  const module = readFileSync(join(CHECKOUT, "dist/site/pkg/tempter_bg.wasm"), "latin1");
  for (const path of [CHECKOUT, `${homedir()}/.`]) assert.ok(!module.includes(path), path);
});
