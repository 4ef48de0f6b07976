// What is typed into the editor is what it holds, whatever is drawn beside it.

import { PHONE, UNBUNDLED } from "./playground.js";
import { C, expect, test } from "./program.js";

/** Puts an editor of the test's own in the place of the page's, so that it needs no Run. */
async function bareEditor(my) {
  await my.page.goto(`${UNBUNDLED.baseURL}#view=program`);
  await expect(my.editor).toBeVisible();
  await my.page.evaluate(async () => {
    const { Editor } = await import("/js/program/editor.js");
    window.begin = (source, syntax = "c") => {
      window.text = source;
      const edited = (text, isWhole) => Object.assign(window, { text, isWhole });
      window.editor = new Editor(source, { edited, allows: () => true });
      const { view } = document.querySelector(".cm-content").cmTile.root;
      view.dom.replaceWith(editor.element);
      // Or each of hundreds would go on listening to the selection.
      view.destroy();
      editor.configure({ syntax, name: "Source code", placeholder: "" });
    };
  });
  return () => my.page.evaluate(() => window.text);
}

const note = (line, severity = "note") => ({ line, severity, text: "A word on this line" });
const DECORATIONS = {
  nothing: () => ({}),
  "an error": (line) => ({ messages: [note(line, "error")], lit: { line, tone: "cut" } }),
  "notes all round": (line) => ({
    messages: [line - 1 || 1, line, line, line + 1].map((at) => note(at)),
  }),
  "a marked character": (line) => ({ messages: [{ ...note(line, "error"), character: ";" }] }),
  values: (line) => ({ lit: { line, values: "x = 1" } }),
  "values and a warning": (line) => ({
    lit: { line, values: "x = 1" },
    messages: [note(line, "warning")],
  }),
};

/** Each gives what it has typed. */
const TYPING = {
  keys: async ({ keyboard }) => {
    await keyboard.type(";ab");
    await keyboard.press("Backspace");
    return ";a";
  },
  composition: (_, session) => compose(session, ["m", "mi", "mig"], "迷宫"),
  "composition over lines": async ({ keyboard }, session) => {
    await keyboard.insertText("q\nr");
    for (const _ of "q\nr") await keyboard.press("Shift+ArrowLeft");
    return compose(session, ["m", "mi"], "迷");
  },
  "composed lines": (_, session) => compose(session, ["a"], "a;\n\n  b;\nc"),
  "committed lines": (_, session) => compose(session, [], "a;\n\n  b;\n"),
};

async function compose(session, stages, text) {
  for (const stage of stages) {
    const end = stage.length;
    await session.send("Input.imeSetComposition", {
      text: stage,
      selectionStart: end,
      selectionEnd: end,
    });
  }
  await session.send("Input.insertText", { text });
  return text;
}

/** So long that the editor draws only a part, and a blank line wherever that part may end. */
const LONG = `${"int a;\n\n".repeat(150)}int z;`;
const PLACES = [
  ["int a;\n    b = 1;\n\n    \nint z;", [1, 2, 3, 4, 5]],
  [LONG, [151]],
];

for (const [screen, use] of Object.entries({ desk: {}, phone: PHONE })) {
  test.describe(`at ${screen} width`, () => {
    test.use(use);
    test("each way of typing, beside every decoration, changes nothing else", async ({
      my,
      page,
      context,
    }) => {
      const text = await bareEditor(my);
      const session = await context.newCDPSession(page);
      for (const [how, type] of Object.entries(TYPING)) {
        for (const [name, decorate] of Object.entries(DECORATIONS)) {
          for (const [source, line] of PLACES.flatMap(([s, lines]) => lines.map((l) => [s, l]))) {
            await page.evaluate(
              async ({ source, line, lit, messages = [] }) => {
                begin(source);
                editor.light(lit);
                editor.annotate(messages);
                editor.editAt(line);
                await new Promise(requestAnimationFrame);
              },
              { source, line, ...decorate(line) },
            );
            const lines = source.split("\n");
            lines[line - 1] += await type(page, session);
            expect.soft(await text(), `${how}, ${name}, line ${line}`).toBe(lines.join("\n"));
          }
        }
      }
    });

    test("lines committed into Learn's starter change nothing else", async ({ my, page }) => {
      for (const language of [/C\+\+/, /Python/]) {
        await page.goto("/#lesson=write&part=3");
        await page.locator("#learn").getByRole("button", { name: language }).click();
        await expect(my.editor).toContainText("dfs(");
        const lines = (await my.source()).split("\n");
        const at = lines.findIndex((line) => line.includes("dfs(")) + 1;
        await my.editor.getByText(lines[at].trim()).click();
        await page.keyboard.press("ArrowDown");
        await page.keyboard.press("End");
        await page.keyboard.type("@");
        const before = await my.source();
        await page.keyboard.insertText("\n    a = 1\n    b = 2\n");
        expect(await my.source()).toBe(before.replace("@", "@\n    a = 1\n    b = 2\n"));
      }
    });
  });
}

test("Enter indents as the program does", async ({ my, page }) => {
  const text = await bareEditor(my);
  // Enter and x are pressed at the bar.
  for (const [syntax, source, indent] of [
    ["python", "def f():\n\ta = 1|\n\tb = 2", "\t"],
    ["python", "def f():\n\tif a:|", "\t\t"],
    ["python", "def f():\n  a = 1|\n  b = 2", "  "],
    ["python", "def f():  # why\n  if a:|", "    "],
    ["python", "def f():\n    a = 1\ndef g():\n\tb = 2|", "\t"],
    ["python", "def f():\n    if a:\n      b = 2|\n    c = 3", "      "],
    ["python", "def f():\n    if a:\n      b = 2\n    c = 3|", "    "],
    ["python", "def f():|", "    "],
    ["c", "int main() {\n\tif (a) {|\n\t}\n}", "\t\t"],
    ["c", "/*\n * Mine.\n */\nint main()\n{\n  int a;|\n}", "  "],
  ]) {
    const line = source.split("|")[0].split("\n").length;
    await page.evaluate(
      ([source, syntax, line]) => {
        begin(source, syntax);
        editor.editAt(line);
      },
      [source.replace("|", ""), syntax, line],
    );
    await page.keyboard.press("Enter");
    await page.keyboard.type("x");
    expect.soft(await text()).toBe(source.replace("|", `\n${indent}x`));
  }
});

test("replaceText is an edit, and one step of undo between typed ones", async ({ my, page }) => {
  const text = await bareEditor(my);
  await page.evaluate((source) => {
    begin(source);
    editor.editAt(1);
  }, C);
  await page.keyboard.type("a");
  const typed = await text();
  const changed = typed.replace("b < 0", "b <= 0").replace("ok = 0;", "ok = 0;\nok = 0;");
  await page.evaluate((text) => editor.replaceText(text), changed);
  expect(await page.evaluate(() => isWhole)).toBe(false);
  await page.keyboard.type("b");
  expect(await text()).toBe(changed.replace("\n", "b\n"));
  for (const earlier of [changed, typed, C]) {
    await page.keyboard.press("ControlOrMeta+z");
    expect(await text()).toBe(earlier);
  }
});

test("a browser's translation leaves the code alone", async ({ app, my, page }) => {
  await my.open();
  expect(await my.editor.evaluate((editor) => editor.translate)).toBe(false);
  await app.press("Another language? Paste its output");
  await expect(page.locator("#program pre").first()).toBeAttached();
  await expect(page.locator("#program pre:not([translate=no])")).toHaveCount(0);
});
