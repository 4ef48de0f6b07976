// Chromium, Firefox and WebKit behind one small face, so that one flow can drive them all.
// Playwright cannot drive a stock Firefox or WebKit, so those go through WebDriver.

import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../../scripts/browsers.js";
import { browserFolder, CHECKOUT, folder, start } from "./outside.js";

const SIZE = { width: 1366, height: 768 };

export async function openChromium(test) {
  const browser = await chromium.launch(chromiumOptions({ shell: true }));
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport: SIZE, locale: "en" });
  const downloads = browserFolder("downloads");
  page.on("download", (file) => file.saveAs(join(downloads, file.suggestedFilename())));
  return {
    page,
    downloads,
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
  };
}

/** The Firefox on PATH or, with its driver, the one in this folder. */
export async function openFirefox(test, bin) {
  const downloads = browserFolder("downloads");
  const prefs = { "browser.download.dir": downloads, "browser.download.folderList": 2 };
  const firefox = { binary: bin && join(bin, "FirefoxApp/firefox"), args: ["-headless"], prefs };
  const driver = [join(bin ?? "", "geckodriver"), "--websocket-port=0"];
  driver.push("--profile-root", browserFolder("profile"));
  return { downloads, ...(await drive(test, driver, { "moz:firefoxOptions": firefox })) };
}

/** Safari's engine, which needs a screen. */
export function openWebKit(test) {
  // Stopped by a signal, xvfb-run would leave a folder of its own behind.
  const screen = ["-a", "-f", join(folder("screen"), "Xauthority"), "-s", "-screen 0 1400x900x24"];
  // Or it paints through an imitated graphics card, which is half of all its work.
  const painting = ["env", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1"];
  return drive(test, [...painting, "xvfb-run", ...screen, "WebKitWebDriver"], {});
}

/** Older drivers cannot choose their own. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function drive(test, command, capabilities) {
  let session;
  const port = await freePort();
  const { stdout } = await start(test, CHECKOUT, [...command, `--port=${port}`], async () => {
    if (session) await fetch(session, { method: "DELETE" });
  });
  stdout.resume();
  const driver = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${driver}/status`)).toPass({ timeout: 60_000 });
  const opened = await post(`${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
  session = `${driver}/session/${opened.sessionId}`;
  await post(`${session}/window/rect`, SIZE);
  return {
    version: opened.capabilities.browserVersion,
    // A driver that is gone too cannot tell, and its silence must not hide the first error.
    hasDied: () =>
      fetch(`${session}/url`).then(
        async (response) => (await response.json()).value.error === "invalid session id",
        () => false,
      ),
    async screenshot() {
      const { value } = await (await fetch(`${session}/screenshot`)).json();
      return Buffer.from(value, "base64");
    },
    goto: (url) => post(`${session}/url`, { url }),
    evaluate: (script, argument) =>
      post(`${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [argument ?? null],
      }),
    async click({ x, y }) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await post(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
      // Or an old Firefox would count the next click as a double one, however far away it is.
      await fetch(`${session}/actions`, { method: "DELETE" });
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
