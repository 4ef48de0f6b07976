// Getting a source into My program.

import { C, expect, mutate, PYTHON, test } from "./program.js";

const WRONG_PYTHON = mutate(PYTHON, "k >= t", "k >= t - 1").source;

test("a pasted output has the board to itself, and the source gets it back", async ({
  app,
  my,
  page,
}) => {
  await my.open();
  await my.run(mutate(C, "k >= t", "k >= t - 1").source, "wrong-answer");
  await expect(my.caption).toContainText("Here it goes wrong.");
  const failing = await app.link("maze");

  await app.press("Another language? Paste its output");
  await expect(my.question).not.toContainText("yours");
  await page.getByText("Or use an input of your own").click();
  await page.getByRole("textbox", { name: "Your own input" }).fill("2 3 1\nS.D\n...\n0 0 0\n");
  await page.getByRole("textbox", { name: "Your program's output" }).fill("YES\n");
  await app.expectMaze("S.D/...");
  await expect(app.button("Hide")).toBeVisible();
  await expect(app.button("Play")).toBeHidden();

  await app.tab("Source");
  await app.expectMaze(failing);
  await expect(my.caption).toContainText("Here it goes wrong.");
  await expect(my.litLine).toBeVisible();
});

test("where a pasted output is wrong before it floods, the board has the wrong case", async ({
  app,
  page,
}) => {
  await app.open("tab=check");
  await page.getByText("Or use an input of your own").click();
  const cases = ["2 2 1\nSD\n..", "2 3 2\nS.D\n...", "2 2 2\nS.\n.D", "2 2 1\nS.\nD."];
  await page.getByRole("textbox", { name: "Your own input" }).fill(`${cases.join("\n")}\n0 0 0\n`);
  await app.paste(`YES\nNO\nYES\n${"NO\n".repeat(9000)}`);
  const finding = page.locator("[data-finding=endless]");
  await expect(finding).toContainText("The repeats begin at case 4.");
  await expect(finding.locator("pre")).toContainText(`${cases[1]}\n0 0 0`);
  await app.expectMaze("S.D/...");
});

test("without the compilers, or for Java, the pasted route is offered", async ({
  app,
  my,
  page,
}) => {
  await my.open();
  await my.write("public class Main { public static void main(String[] args) {} }");
  await expect(my.panel).toContainText("Java cannot run in this page.");
  await expect(app.button("Run")).toBeDisabled();
  await expect(my.caption).not.toContainText("Press Run");

  await page.route("**/compilers/*", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(my.panel).toContainText("comes without the compilers");
  await expect(my.caption).not.toContainText("Press Run");
  await app.press("Paste its output");
  await expect.poll(() => app.link("tab")).toBe("check");
});

test("a file opens, GBK and all, and what it replaces can be brought back", async ({
  app,
  my,
  page,
}) => {
  await my.open();
  await my.write(WRONG_PYTHON);
  const { source, line } = mutate(C, "b < 0", "b <= 0");
  const comment = Buffer.from([0x2f, 0x2f, 0xc3, 0xd4, 0xb9, 0xac, 0xb5, 0x0d, 0x0a]);
  const buffer = Buffer.concat([comment, Buffer.from(source.replaceAll("\n", "\r\n"))]);
  const choosing = page.waitForEvent("filechooser");
  await app.press("Open", "A file…");
  await (await choosing).setFiles({ name: "1010.c", mimeType: "text/plain", buffer });
  await expect(my.editor).toContainText("#include <stdio.h>");
  await my.run(undefined, "wrong-answer", line + 1);

  await page.reload();
  await app.press("Open");
  await page.getByRole("button", { name: /^Python, \d+ lines/ }).click();
  await expect.poll(() => my.stored()).toBe(WRONG_PYTHON);
});

test("earlier sources of one length are told apart by a line", async ({ app, my, page }) => {
  const versions = ["ok = 7;", "ok = 8;"].map((line) => mutate(C, "ok = 0;", line).source);
  await my.open();
  for (const source of [...versions, PYTHON]) await my.write(source);
  await app.press("Open");
  for (const [width, height] of [
    [740, 260],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".sheet:visible")).toBeInViewport({ ratio: 0.99 });
  }
  await page.getByRole("button", { name: /^C, \d+ lines\s+ok = 7;/ }).click();
  await expect.poll(() => my.stored()).toBe(versions[0]);
});

test("a source pasted beside the editor goes into it, and one too long is refused", async ({
  app,
  my,
}) => {
  await my.open();
  await app.paste(C);
  await expect.poll(() => my.stored()).toBe(C);
  await app.paste("f();\n".repeat(30_000));
  await expect(app.notice).toContainText("too long");
  expect(await my.stored()).toBe(C);
});

test("the Playground's listing opens as a whole program, which passes", async ({
  app,
  my,
  page,
}) => {
  await my.open();
  await my.write(WRONG_PYTHON);
  await app.press("Playground", "Edit and run this code");
  await expect(app.notice).toContainText("Your earlier source is kept");
  await my.editor.press("ControlOrMeta+End");
  await page.keyboard.type("// An edit that saves nothing.");
  await my.run(undefined, "passed");
  await expect(my.finding).toContainText("just as many calls as the code that you started from");
});

test("a dropped file replaces the source, however long either is", async ({ my, page }) => {
  const long = (name) => `${C}${`// ${name}\n`.repeat(400)}`;
  await my.open();
  await my.editor.fill(long("first"));
  await my.editor.fill(long("second"));
  await expect.poll(() => my.stored()).toBe(long("second"));
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "1010.c"));
    return transfer;
  }, long("third"));
  await my.editor.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => my.stored()).toBe(long("third"));
});
