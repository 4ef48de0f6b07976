// A source outlasts reloads, other tabs, closed tabs and a storage that refuses it.

import { expect, test } from "./program.js";

const versions = (my) => my.page.locator(".versions button");
const warning = (my) => my.panel.getByRole("alert").filter({ hasText: "not kept" });

async function type(my, text) {
  await my.editor.focus();
  await my.page.keyboard.press("ControlOrMeta+End");
  await my.page.keyboard.type(text);
}

async function expectAfterReload(my, source) {
  await my.page.reload();
  await expect(my.editor).toBeVisible();
  expect(await my.source()).toBe(source);
}

async function openFile(my, name, buffer) {
  const choosing = my.page.waitForEvent("filechooser");
  await my.app.press("Open", "A file…");
  await (await choosing).setFiles({ name, mimeType: "text/plain", buffer });
}

/** Runs in the page. */
function fillStorage(name) {
  for (let size = 2 ** 23, key = 0; size >= 1; size /= 2) {
    try {
      for (;;) window[name].setItem(key++, "x".repeat(size));
    } catch {}
  }
}

test("each tab comes back with its own source, and a closed one's is under Open", async ({
  newTab,
  my,
}) => {
  await my.open();
  await type(my, "first = 1");
  const other = await newTab();
  await other.open();
  expect(await other.source()).toBe("first = 1");
  await type(my, "0");
  await other.app.press("Open", "An example with a mistake in it");
  const example = await other.source();
  await expectAfterReload(my, "first = 10");
  await expectAfterReload(other, example);

  await type(my, "0");
  await my.page.close();
  await other.app.press("Open");
  await versions(other).filter({ hasText: "first = 100" }).click();
  expect(await other.source()).toBe("first = 100");
});

test("a duplicated tab goes its own way", async ({ newTab, app, my, page }) => {
  await my.open();
  await type(my, "both = 1");
  // As a duplicate does, this inherits the tab's storage.
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void open(location.href));
  const twin = new my.constructor(new app.constructor(await opening));
  await type(twin, "2");
  await type(my, "3");
  await expectAfterReload(twin, "both = 12");
  await expectAfterReload(my, "both = 13");
  const third = await newTab();
  for (const tab of [my, twin]) await tab.page.close();
  await third.open();
  await third.app.press("Open", "An example with a mistake in it", "Open");
  await expect(versions(third).locator("code")).toHaveText(["both = 13", "both = 12"]);
});

test("a full storage keeps the older copy, and the page says so", async ({
  newTab,
  app,
  my,
  page,
}) => {
  await my.open();
  await type(my, "older = 1");
  await page.evaluate(fillStorage, "localStorage");
  await type(my, " + 22222222");
  await expect(warning(my)).toBeVisible();
  expect(`${await app.savedBy("Save")}`).toBe("older = 1 + 22222222");
  await expectAfterReload(my, "older = 1 + 22222222");
  await expect(warning(my)).toBeVisible();
  const other = await newTab();
  await other.open();
  expect(await other.source()).toMatch(/^older = 1/);

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (/^\d/.test(key)) localStorage.removeItem(key);
  });
  await type(my, "2");
  await expect(warning(my)).toBeHidden();
});

test("a source outlasts a reload of a tab whose own storage is full", async ({
  newTab,
  my,
  page,
}) => {
  await my.open();
  await my.write(`# ${"mine ".repeat(20)}\n`);
  await page.evaluate(fillStorage, "sessionStorage");
  await type(my, "longer = 12345678");
  const source = await my.source();
  const other = await newTab();
  await other.open();
  await type(other, "9");
  await expectAfterReload(my, source);
});

test("with storage blocked the page says so, and Open still has what was replaced", async ({
  app,
  my,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await my.open();
  await expect(warning(my)).toBeHidden();
  await type(my, "mine = 1");
  await expect(warning(my)).toBeVisible();
  await app.press("Open", "An example with a mistake in it", "Open");
  await versions(my).click();
  expect(await my.source()).toBe("mine = 1");
});

test("every Run is under Open, with its file's name, verdict and time", async ({
  app,
  my,
  page,
}) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await my.open();
  await openFile(my, "dog.py", Buffer.from("print('NO'"));
  await expect(my.editor).toContainText("print");
  await my.run(undefined, "compile-error");
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await type(my, "); 1 / 0");
  await my.run(undefined, "crash");
  await type(my, " # later");
  await page.reload();
  await app.press("Open");
  await expect(versions(my)).toHaveText([
    /^dog\.py, 1 lineCrash.*\d\d:\d\d$/,
    /^dog\.py, 1 lineCompile error.*\d\d:\d\d$/,
  ]);
  await versions(my).last().click();
  const download = page.waitForEvent("download");
  expect(`${await app.savedBy("Open", "Save to a file")}`).toBe("print('NO'");
  expect((await download).suggestedFilename()).toBe("dog.py");
});

test("a file in GBK is read again on the person's word", async ({ app, my }) => {
  await my.open();
  // The second is valid UTF-8 too.
  for (const [bytes, word] of [
    ["c3d4b9ac", "迷宫"],
    ["cdbc", "图"],
  ]) {
    await openFile(my, "a.c", Buffer.concat([Buffer.from("f(); //"), Buffer.from(bytes, "hex")]));
    await expect(app.button("Open again as GBK")).toBeVisible();
    expect(await my.source()).not.toContain(word);
    await app.press("Open again as GBK");
    await expect.poll(() => my.source()).toBe(`f(); //${word}`);
    await expect(app.button("Open again as GBK")).toBeHidden();
  }
  await openFile(my, "a.c", Buffer.from("g(); //迷宫 3×4"));
  await expect(my.editor).toContainText("g(); //迷宫 3×4");
  await expect(app.button("Open again as GBK")).toBeHidden();
});
