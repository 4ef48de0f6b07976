// A class, from its files to its table. The logic is in tests/model/class.test.js.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { zipSync } from "fflate";
import { expect, mutate, PYTHON, test } from "./program.js";

test.use({ profile: "new" });

const SLOW = { timeout: 150_000 };
const OWN = "// mine\nint main() {}";

async function openFiles({ app, page }, files) {
  const choosing = page.waitForEvent("filechooser");
  await app.press("Open", "A file…");
  const chooser = await choosing;
  expect(chooser.isMultiple()).toBe(true);
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(text),
    })),
  );
}

const tableOf = (page) => page.getByRole("table", { name: "Class" });
const column = (page, name) => tableOf(page).locator(`td.is-${name}`);

test("a zip fills a table, which stops, outlasts a reload, sorts, reports and saves", async ({
  my,
  app,
  page,
}) => {
  const { source, line } = mutate(PYTHON, "k >= t", "k >= t - 1");
  const files = { "张三.py": source, "李四.py": "print(", "Main.java": "class Main {}" };
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  await my.open();
  await my.write(OWN);
  await expect(page.getByRole("tab", { name: "Class" })).toBeHidden();
  await openFiles(my, { "class.zip": zipSync(Object.fromEntries(entries)) });
  await app.press("Stop");
  await page.reload();
  await expect(column(page, "verdict").nth(1)).toHaveText("Waiting");
  await app.press("Continue");
  await expect(my.panel).toContainText("3 files, 0 passed", SLOW);
  await page.reload();
  const verdicts = ["Compile error", "Wrong answer", "Cannot run here"];
  await expect(column(page, "verdict")).toHaveText(verdicts);
  await expect(column(page, "mistake").last()).toContainText("Java cannot run");

  await app.press("Line", "Line");
  await expect(column(page, "line")).toHaveText([`${line}`, "1", ""]);
  expect(`${await app.savedBy("Save as CSV")}`).toMatch(
    /^\ufeff"File".*\r\n"张三.py","Wrong answer"/,
  );
  await app.button("Copy report").first().click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(source.trimEnd());

  await app.press("张三.py");
  await my.expectFinding("wrong-answer", line);
  expect([await my.source(), await my.stored()]).toEqual([source, OWN]);
  await app.press("Back to my own");
  expect(await my.source()).toBe(OWN);

  await app.tab("Class");
  await app.press("Close the class");
  await expect(page.getByRole("tab", { name: "Class" })).toBeHidden();
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect(column(page, "file")).toHaveCount(3);
});

test("a folder that is dropped on the Playground becomes a class", async ({ app, page }, info) => {
  const folder = info.outputPath("week");
  for (const student of ["ann", "bo"]) {
    mkdirSync(`${folder}/${student}`, { recursive: true });
    writeFileSync(`${folder}/${student}/Main.java`, "class Main {}");
  }
  await app.open();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect(column(page, "file")).toHaveText(["ann/Main.java", "bo/Main.java"]);
});

/** Runs in the page. */
async function storedNames() {
  const databases = (await indexedDB.databases()).map(({ name }) => name);
  return [...databases, ...(await caches.keys()), ...Object.keys(localStorage)];
}

test("a program reaches neither the network, nor the page's storage, nor another's run", async ({
  my,
  page,
}) => {
  let visits = 0;
  const server = createServer((_, reply) => reply.end()).listen(0, "127.0.0.1");
  server.on("connection", () => visits++).unref();
  await once(server, "listening");
  const { port } = server.address();
  const script = `fetch("http://127.0.0.1:${port}/", { mode: "no-cors" });
    caches.open("reached"); indexedDB.open("reached"); self.reached = true`;
  const quoted = JSON.stringify(script);
  const core = `import gc\ngc.unfreeze()
core = [x for x in gc.get_objects() if type(x) is type(gc) and x.__name__ == "_pyodide_core"][0]`;
  const reaching = {
    "1-js.py": `import js\njs.eval(${quoted})`,
    "1-pyodide.py": `__import__("pyodide.code").code.run_js(${quoted})`,
    "1-object.py": `${core}\ncore.to_js([]).constructor.constructor(${quoted})()`,
    "1-socket.py": `import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`,
    "1-import.c": `__attribute__((import_module("env"), import_name("eval"))) void js(const char *);
int main() { js(${quoted}); }`,
  };
  const leaving = {
    "2-library.py": "import builtins, math\nmath.left = builtins.left = 1\n1 / 0",
    "2-file.py": "import os\nos.mkdir('/tmp/left')",
    "2-memory.c": `#include <stdlib.h>
int main() { volatile int *heap = malloc(40000); for (int i = 0; i < 10000; i++) heap[i] = 1010; return 1; }`,
  };
  // Each ends on its third line if it finds nothing.
  const looking = {
    "3.py": `import builtins, math, os
assert not (hasattr(math, "left") or hasattr(builtins, "left") or os.path.exists("/tmp/left"))
1 / 0`,
    "3.c": `#include <stdlib.h>
int main() { volatile int *heap = malloc(40000); for (int i = 0; i < 10000; i++) if (heap[i] == 1010) abort();
volatile int none = 0; return 5 / none; }`,
  };
  const files = { ...reaching, ...leaving, ...looking };
  await my.open();
  await openFiles(my, files);
  await expect(my.panel).toContainText(`${Object.keys(files).length} files,`, SLOW);

  const cell = (file, name) => page.getByRole("row", { name: file }).locator(`.is-${name}`);
  for (const file of Object.keys(reaching)) {
    await expect(cell(file, "verdict"), file).toHaveText(/Cannot run here|Compile error/);
  }
  for (const file of Object.keys(looking)) await expect(cell(file, "line"), file).toHaveText("3");
  expect(await page.evaluate(storedNames)).not.toContain("reached");
  const worker = page.workers().find((each) => each.url().includes("program"));
  expect([await worker.evaluate("self.reached"), visits]).toEqual([undefined, 0]);

  // The same script does leave these traces, when the test itself runs it there.
  await worker.evaluate(script);
  await expect.poll(() => visits).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(storedNames)).toContain("reached");
  server.close();
});
