// Running a program, and watching it go wrong.

import axe from "axe-core";
import { PHONE } from "./playground.js";
import { C, expect, mutate, PYTHON, sourceOf, test } from "./program.js";

test("a wrong program stops at its fault, and plays on any maze", async ({ app, my, page }) => {
  const { source, line } = mutate(C, "ey) < 0", "ey) <= 0");
  await my.open();
  await my.run(source, "wrong-answer", line);
  await expect(my.finding).toContainText(`line ${line} must change`);
  await expect(my.caption).toContainText("Here it goes wrong.");
  await expect(my.litLine).toContainText("<= 0) return");
  await expect(page.locator(".source-values")).toHaveAttribute(
    "data-text",
    /^t = \d, k = \d, x = \d, ex = \d, y = \d, ey = \d$/,
  );
  await expect(app.verdict).toContainText("YES");
  await expect(my.question).toContainText("yours: NO");

  await app.press("Back");
  await expect(my.caption).toContainText("Your program says NO");
  await expect(my.litLine).toBeHidden();
  await app.press("Playground", "My program");
  await expect(my.caption).toContainText("Here it goes wrong.");

  await app.paste("3 3 4\nS..\n...\n..D");
  await expect(my.caption).toContainText("Your program says NO, and goes wrong on this maze.");
  await app.press("Show where");
  await expect(my.caption).toContainText(`turns back at line ${line}`);

  await app.press("Show where it goes wrong");
  await expect(my.question).toContainText("failing maze");
  await expect((await app.tab("Tree")).locator(".node").first()).toBeVisible();
});

test("Play halts at the fault, and then goes on", async ({ app, my }) => {
  await my.open();
  await my.run(mutate(C, "g[a][b] = '.';", "").source, "wrong-answer");
  const fault = await app.scrubber.inputValue();
  await app.press("Watch from the start");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.scrubber).toHaveValue(fault);
  await app.press("Play");
  await expect(my.caption).toContainText("It prints NO.");
});

test("a search with a queue is played by its cells, and has no tree", async ({ app, my }) => {
  await my.open();
  await my.run(sourceOf("programs/wrong/shortest_way.py"), "wrong-answer");
  await expect(my.finding).toContainText("No line is certain");
  await expect(my.finding).not.toHaveAttribute("data-line");
  await app.paste("2 3 3\nS..\n..D");
  await expect(my.question).toContainText("yours: YES");
  await app.press("Step");
  await expect(my.caption).toContainText(/Line \d+ comes to/);
  await expect(await app.tab("Tree")).toContainText("There are no calls to show");
});

test("a right program is compared with ours, and races it", async ({ app, my, page }) => {
  await my.open();
  await my.run(C, "passed");
  await expect(my.finding).not.toHaveAttribute("data-line");
  await expect(my.finding).toContainText(/rule would cut its slowest maze short/);
  await expect(my.question).toContainText("Its slowest maze");
  await app.press("Race our search");
  await expect(page.locator(".standing")).toHaveText([/^A · My program/, /^B · All rules/i]);

  await app.tab("Source");
  await app.paste("6 6 34\nS.....\n......\n......\n......\n.....X\n....XD");
  await expect(my.caption).toContainText(/the first [\d,]+ calls/);
  await page.keyboard.press("e");
  await expect(my.caption).toContainText("The recording ends here.");
  await expect(my.caption.locator(".legend")).toBeVisible();
});

test("the calls of the last other program that passed stand beside this one's", async ({ my }) => {
  const callsOf = async (name) => {
    const row = my.finding.getByRole("row", { name });
    return Number((await row.textContent()).replace(/\D/g, ""));
  };
  await my.open();
  await my.run(C, "passed");
  await expect(my.finding).not.toContainText("Your previous one");
  const pruned = await callsOf("Your program");

  // A second Run of the same source is not compared with itself.
  for (const source of [mutate(C, "ey) < 0", "ey) < -99").source, undefined]) {
    await my.run(source, "passed");
    expect(await callsOf("Your previous one")).toBe(pruned);
    expect(await callsOf("Your program")).toBeGreaterThan(pruned);
  }
});

test("C and C++ that crash, hang or do not compile end in a finding", async ({ my, page }) => {
  await my.open();
  const broken = mutate(C, "ok = 0;", "ok = 0；");
  await my.run(broken.source, "compile-error", broken.line);
  await expect(page.locator('.source-message.error[data-text*="not ASCII"]')).toBeVisible();
  await my.panel
    .getByRole("button", { name: `Line ${broken.line}` })
    .first()
    .click();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(";");
  await expect.poll(() => my.stored()).toBe(C);

  const cases = [
    ["crash", "g[a][b] = 'X';", "g[a + 100000][b] = 'X';"],
    ["time-limit", "ok = 0;", "while (t > 0) ok = 0;"],
    ["bad-output", "ok = 0;", 'ok = 0; printf("case\\n");'],
  ];
  for (const [verdict, piece, replacement] of cases) {
    const { source, line } = mutate(C, piece, replacement);
    await my.run(source, verdict, line);
  }

  const contest = C.replace("#include <stdio.h>", "#include <bits/stdc++.h>\nusing namespace std;")
    .replace("int main(void) {", 'int main() {\n    freopen("in.txt", "r", stdin);')
    .replace('puts(ok ? "YES" : "NO")', 'cout << (ok ? "YES" : "NO") << endl');
  await my.run(contest, "bad-output");
  await expect(my.finding).toContainText(/reads a file.*The rest is right/);
});

test("full-width punctuation is marked, with the key to type instead", async ({ app, my }) => {
  await my.open();
  const comma = mutate(C, "int x, int y", "int x，int y");
  const quotes = mutate(comma.source, '"YES"', "“YES”");
  await my.run(`// 深搜，剪枝\n${quotes.source}`, "compile-error", comma.line + 1);
  await expect(my.editor.locator("mark").first()).toHaveText("，");
  await expect(my.finding.getByRole("listitem")).toHaveText([
    /The ， here .* with: ,/,
    /The “ here .* with: "/,
    /The ” here .* with: "/,
  ]);

  await my.run("x = 1\nif x：\n    pass\n", "compile-error", 2);
  await expect(my.editor.locator("mark")).toHaveText("：");
  await app.press("中文");
  await expect(my.finding).toContainText(/： 是全角字符.*半角的 :/);
});

test("Python is run, traced and blamed too", async ({ app, my, page }) => {
  await my.open();
  const lost = mutate(PYTHON, "if dfs(a, b, k + 1):", "if not dfs(a, b, k + 1):");
  await my.run(lost.source, "wrong-answer", lost.line);
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("python");
  expect(await app.copiedBy("Copy report")).toContain(`\`\`\`python\n${lost.source}`);

  const outside = mutate(PYTHON, "0 <= a < n", "0 <= a <= n");
  await my.run(outside.source, "crash", outside.line);
  await expect(my.finding).toContainText("IndexError");

  await my.run("def f(x):\n    return any(f(y) for y in [x])\nf(1)\n", "crash", 2);
  await my.run("from collections import dequeue\n", "crash", 1);
  await expect(my.finding).toContainText("cannot import name 'dequeue'");
  await my.run("x = 1\nif x\n    pass\n", "compile-error", 2);
  await expect(my.caption).toContainText("Mend the error");
});

test("an edit takes the marks off the source, and the finding says that it is old", async ({
  my,
}) => {
  await my.open();
  await my.run(mutate(C, "k >= t", "k >= t - 1").source, "wrong-answer");
  const marks = my.editor.locator(".source-lit, .source-mend");
  await expect(marks.first()).toBeVisible();
  await my.editor.press("Enter");
  await expect(marks).toHaveCount(0);
  await expect(my.finding).toContainText("The source has changed");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the faulty line, the finding and Play show together", async ({
    app,
    my,
    page,
  }) => {
    await my.open();
    await app.press("Open the example");
    await my.run(undefined, "wrong-answer");
    for (const part of [
      app.grid,
      my.caption,
      page.locator(".source-mend"),
      my.finding,
      app.button("Play"),
    ]) {
      await expect(part).toBeInViewport();
    }
    const title = my.question.getByText("failing maze");
    const [above, text, below] = await Promise.all(
      [page.locator(".stepper"), title, page.locator("#boards")].map((part) => part.boundingBox()),
    );
    expect(text.y).toBeGreaterThan(above.y + above.height + 1);
    expect(text.y + text.height).toBeLessThan(below.y + 1);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });

  test("a long statement without spaces begins beside its line number", async ({ my }) => {
    await my.open();
    await my.write(`\t\t${"a".repeat(60)}`);
    const drop = await my.editor.locator(".cm-line").evaluate((line) => {
      const statement = new Range();
      statement.selectNode(line.lastChild);
      return statement.getBoundingClientRect().top - line.getBoundingClientRect().top;
    });
    expect(drop).toBeLessThan(10);
  });

  test("the pasted route stays in reach of an empty editor", async ({ app, my }) => {
    await my.open();
    await my.run("#include <stdio.h>\nint main() { if }\n", "compile-error");
    await my.editor.fill("");
    await app.press("Done");
    await expect(app.button("Another language? Paste its output")).toBeInViewport();
  });

  test("what the judge may refuse in a program that passes needs no scrolling", async ({ my }) => {
    const reader = "getchar(); for (int j = 0; j < m; j++) g[i][j] = getchar();";
    await my.open();
    await my.run(mutate(C, 'scanf("%s", g[i]);', reader).source, "passed");
    await expect(my.finding.getByText(/Beware\. .* a space at the end/)).toBeInViewport({
      ratio: 0.9,
    });
  });
});

test("in the race, no rule's name touches the next switch", async ({ app, my, page }) => {
  await my.open();
  const labels = (await app.tab("Race")).locator(".rival label");
  for (const width of [320, 390, 860, 1366]) {
    await page.setViewportSize({ width, height: 650 });
    const gaps = await labels.evaluateAll((all) =>
      all.map((label) => {
        const name = new Range();
        name.selectNode(label.lastChild);
        return label.getBoundingClientRect().right - name.getBoundingClientRect().right;
      }),
    );
    expect(gaps).toHaveLength(6);
    expect(Math.min(...gaps)).toBeGreaterThan(8);
  }
});
