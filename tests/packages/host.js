// A static host whose site can be replaced, damaged and cut off, and a person who visits it.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium, expect as expectBriefly } from "@playwright/test";
import sirv from "sirv";
import { chromiumOptions } from "../../scripts/browsers.js";
import { CHECKOUT } from "./outside.js";

export const SITE = join(CHECKOUT, "dist/site");
export const expect = expectBriefly.configure({ timeout: 30_000 });
const PATH = "/class/week%203/";
/** Unlike loopback's own names, it gets no service worker and no `crypto.subtle`. */
const INSECURE = "school.test";

/** Browsers may keep each file for `maxAge` seconds without asking. */
export async function openHost(t, site, { maxAge = 0 } = {}) {
  const host = { site, isUp: true, asked: [], spoils: () => false };
  const server = createServer((request, response) => {
    if (!host.isUp) return request.destroy();
    if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length - 1);
    const path = request.url.slice(1).split("?")[0];
    host.asked.push(path);
    if (host.spoils(request.url)) return response.end(spoilt(readFileSync(join(host.site, path))));
    const caching = maxAge ? `max-age=${maxAge}` : "no-store";
    const setHeaders = () => response.setHeader("Cache-Control", caching);
    sirv(host.site, { dev: true, etag: true, setHeaders })(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(host, {
    address: `http://127.0.0.1:${port}${PATH}`,
    insecureAddress: `http://${INSECURE}:${port}${PATH}`,
    askedParts: () => host.asked.filter((path) => path.endsWith(".bin")),
  });
}

function spoilt(bytes) {
  bytes[bytes.length >> 1] ^= 1;
  return bytes;
}

export async function openVisitor(t, { shell = true } = {}) {
  const options = chromiumOptions({ shell });
  options.args.push(`--host-resolver-rules=MAP ${INSECURE} 127.0.0.1`, "--no-proxy-server");
  const browser = await chromium.launch(options);
  t.after(() => browser.close());
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: "en",
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(30_000);
  return context;
}

export async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await expect(page.getByRole("grid").first()).toBeVisible();
  return page;
}

export async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

export function whenInstalled(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

export const editor = (page) => page.getByRole("textbox", { name: "Source code" });

/** It is refused at once, and only a compiler that has started can do that. */
export const PYTHON = "import sys\ndef dfs(:\n";

export async function write(page, source) {
  await press(page, "My program");
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function expectRun(page) {
  await press(page, "Run");
  await expect(page.locator("[data-verdict=compile-error]")).toBeVisible({ timeout: 150_000 });
}

/** The catalogue of a site's compilers. */
export function catalogueOf(site) {
  const [build] = /build-\w+/.exec(readFileSync(join(site, "index.html"), "utf8"));
  return JSON.parse(readFileSync(join(site, `compilers/${build}.json`), "utf8"));
}

export const hashesOf = (pack) => Object.values(pack).flatMap((parts) => parts.map((p) => p.hash));

/** Runs `use(store, argument)` on the stored parts, and gives the result of its request. */
export function withShelf(page, use, argument) {
  return page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open("tempter-compilers");
    opening.onupgradeneeded = () => opening.result.createObjectStore("parts");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("parts", "readwrite");
      const request = (${use})(transaction.objectStore("parts"), ${JSON.stringify(argument)});
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
}

export const storedKeys = (page) => withShelf(page, (store) => store.getAllKeys());
