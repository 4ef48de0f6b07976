import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { casesOf, works } from "./oracle.js";
import { expect, test } from "./playground.js";

const OWN_INPUT = "2 2 1\nSD\n.X\n2 2 3\nSD\n.X\n0 0 0\n";

function run(program, input) {
  const path = fileURLToPath(new URL(`../programs/${program}`, import.meta.url));
  return execFileSync("python3", [path], { input, encoding: "utf8" });
}

async function openCheck(app) {
  await app.open();
  const panel = await app.tab("Check my program");
  const output = panel.getByRole("textbox", { name: "Your program's output" });
  return { panel, output, result: panel.locator(".result") };
}

test("a wrong program gets a small case on the board, and its mistake", async ({ app }) => {
  const { output, result } = await openCheck(app);
  await output.fill(run("wrong/shortest_way.py", await app.copiedBy("Copy input")));
  await expect(result).toContainText("the answer is YES, and your program says NO");
  await expect(result).toContainText("only the shortest path counts");
  await expect(result).toContainText(/One path of exactly \d+ seconds\.( [↓↑→←])+/);

  const [{ maze, t }] = casesOf(await result.locator("pre").innerText());
  expect(works(maze, t)).toBe(true);
  await app.press("Put it on the board");
  await app.expectMaze(maze.replaceAll("\n", "/"));
  await expect.poll(() => app.trail()).toHaveLength(t + 1);
  await app.press("中文");
  await expect(app.page.locator(".result")).toContainText("最短");
});

test("a right program passes, and its output spoilt in each way is explained", async ({ app }) => {
  const { output, result } = await openCheck(app);
  const right = run("right/flood.py", await app.savedBy("Download input.txt"));
  const lines = right.trim().split("\n");
  for (const [printed, finding] of [
    [right.replaceAll("\n", "\r\n"), `${lines.length} answers, all right`],
    [right.replaceAll("YES", "Yes"), "in capitals"],
    [`${right}NO\n`, "it answers 0 0 0"],
    [`<b>depth 3</b>\n${right}`, "It reads “<b>depth 3</b>”"],
    [lines.slice(0, -1).join("\n"), `It stopped at case ${lines.length}`],
    [lines.slice(9).join("\n"), `${lines.length - 9} answers for ${lines.length} cases`],
  ]) {
    await output.fill(printed);
    await expect(result).toContainText(finding);
  }
});

test("a person can check against an input of their own", async ({ app }) => {
  const { panel, output, result } = await openCheck(app);
  await panel.getByText("Or use an input of your own").click();
  const input = panel.getByRole("textbox", { name: "Your own input" });
  await input.fill(OWN_INPUT.replace(".X", ".?"));
  await expect(result).toContainText("Line 3, column 2");
  await input.fill(OWN_INPUT);
  await output.fill("YES\nYES");
  await expect(result).toContainText("The smallest is case 2");
});

test("output that is pasted anywhere goes to the open tab's box", async ({ app }) => {
  const { output } = await openCheck(app);
  await app.paste("YES\nNO\n");
  await expect(output).toHaveValue("YES\nNO\n");
});
