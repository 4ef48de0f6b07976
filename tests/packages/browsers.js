// Chromium and Firefox behind one small face, so that one flow can drive both. Playwright cannot
// drive a stock Firefox, so that one goes through WebDriver.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, onPath } from "../../scripts/browsers.js";
import { CHECKOUT, folder, startServer } from "./outside.js";

const SIZE = { width: 1366, height: 768 };

export async function openChromium(test) {
  const browser = await chromium.launch(chromiumOptions());
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport: SIZE, locale: "en" });
  const downloads = folder("downloads");
  page.on("download", (file) => file.saveAs(join(downloads, file.suggestedFilename())));
  return {
    page,
    downloads,
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
  };
}

export async function openFirefox(test) {
  let session;
  const geckodriver = ["geckodriver", "--port", "0", "--websocket-port", "0"];
  const driver = await startServer(test, CHECKOUT, geckodriver, async () => {
    if (session) await fetch(session, { method: "DELETE" });
  });
  const downloads = folder("downloads");
  const prefs = { "browser.download.dir": downloads, "browser.download.folderList": 2 };
  const firefox = { binary: onPath("firefox"), args: ["-headless"], prefs };
  const capabilities = { alwaysMatch: { "moz:firefoxOptions": firefox } };
  session = `${driver}/session/${(await post(`${driver}/session`, { capabilities })).sessionId}`;
  await post(`${session}/window/rect`, SIZE);
  return {
    downloads,
    goto: (url) => post(`${session}/url`, { url }),
    evaluate: (script, argument) =>
      post(`${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [argument ?? null],
      }),
    click: ({ x, y }) => {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}
