// Variables, stepping by line, and a run on the person's own input.

import { C, expect, mutate, PYTHON, sourceOf, test } from "./program.js";

/** The middle of a name's first letter on the lit line. */
function pointAt(my, text) {
  return my.litLine.evaluate((line, text) => {
    const node = [...line.childNodes].find((node) => node.data?.includes(text));
    const range = document.createRange();
    range.setStart(node, node.data.indexOf(text));
    range.setEnd(node, node.data.indexOf(text) + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, text);
}

const inputBox = (page) => page.getByRole("textbox", { name: "Input", exact: true });

test("a mark that stays is traced to its line, and any input runs", async ({ app, my, page }) => {
  const { source, line } = mutate(
    PYTHON,
    'g[a][b] = "."',
    'if n * m < 13: print("back", a, b, file=sys.stderr)',
  );
  await my.open("maze=S../.../..D&t=8");
  await expect(my.caption).toContainText("watch your program on this board");
  await my.run(source, "wrong-answer");
  await app.expectMaze("S../.../..D");
  await expect(page.getByText("about another maze")).toBeVisible();
  await my.finding.getByRole("button", { name: "Show where it goes wrong" }).click();
  await expect(page.getByText("about another maze")).toBeHidden();

  await expect(await app.tab("Variables")).toContainText(/dfs\(\d/);
  await expect(page.locator(".source-decided").first()).toContainText("g[a][b]");
  const stale = page.getByRole("button", { name: /marked, but is not on the path/ });
  await stale.first().locator("span").click();
  await expect(my.litLine).toContainText('g[a][b] = "X"');
  await app.press("Next line");
  await expect(my.litLine).toContainText("dfs(");
  await app.press("Previous line");
  await expect(my.litLine).toContainText('g[a][b] = "X"');
  await page.mouse.move(...(await pointAt(my, "g[a]")));
  await expect(page.getByRole("tooltip").getByRole("table")).toContainText("X");
  await page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true }).click();
  await expect(my.caption).toContainText(`Line ${line} has run`);

  await app.tab("Input and output");
  await expect(page.locator(".printed")).toContainText("back");
  await inputBox(page).fill("1 2 1\nSD\n2 3 3\nS..\n..D\n0 0 0\n");
  await app.press("Run on this input");
  await expect(page.getByRole("table", { name: "Output" })).toContainText("Case 2YESYES");
  await app.press("Case 2");
  await app.expectMaze("S../..D");
  await expect(page.locator(".printed")).toContainText("Nothing yet");
  await app.press("Failing input");
  await expect(page.locator(".own-run")).toContainText("1 line differs.");

  await my.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("import sys; print(sys.stdin.buffer.read()); sys.exit()\n");
  await inputBox(page).clear();
  await app.paste("1 2 1\r\nSD ", inputBox(page));
  await app.press("Run on this input");
  await expect(page.getByRole("table", { name: "Output" })).toContainText("b'1 2 1\\r\\nSD '");
});

test("the advice of a pass leads to the rule's lesson and code", async ({ app, my, page }) => {
  await my.open();
  await my.run(sourceOf("examiner/programs/own_stack.c"), "passed");
  await app.press("The lesson on Room");
  await expect.poll(() => app.link("lesson")).toBe("room");
  await expect(page.locator("[data-lesson]")).toBeVisible();
  await page.goBack();
  await app.press("Its code");
  await expect.poll(() => app.link("rules")).toBe("room");
  await expect(page.getByRole("tabpanel", { name: "Code" })).toContainText("Room");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a debugging print hides no mistake, and a tap shows a value", async ({ app, my, page }) => {
    const { source, line } = mutate(C, "g[a][b] = '.';", 'printf("back\\n");');
    await my.open();
    await my.write(source);
    await app.button("Run").tap();
    await my.expectFinding("bad-output");
    await expect(my.finding).toContainText(`line ${line} prints something that is no answer`);
    await expect(my.finding).toContainText("meets an old mark");

    await page.getByRole("tab", { name: "Variables" }).tap();
    await page.locator(".belief.differs span").first().tap();
    await expect(my.litLine).toContainText("g[a][b] = 'X'");
    await expect(my.litLine).toBeInViewport();
    await page.touchscreen.tap(...(await pointAt(my, "g[a]")));
    await expect(page.getByRole("tooltip")).toContainText("char[8][8]");
    await expect(my.editor).not.toBeFocused();

    await page.getByRole("tab", { name: "Input and output" }).tap();
    await inputBox(page).tap();
    await page.setViewportSize({ width: 390, height: 400 });
    await expect(inputBox(page)).toBeInViewport({ ratio: 1 });
    await page.keyboard.type("1 2 1\nSD\n0 0 0\n");
    await app.button("Run on this input").tap();
    await expect(page.getByRole("table", { name: "Output" })).toContainText("≠ backCase 1YESYES");
  });
});
