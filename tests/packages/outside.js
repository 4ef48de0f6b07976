// A place outside the checkout, and ways to run things there.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "tempter-packages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new, empty folder. */
export function folder(name) {
  return mkdtempSync(join(scratch, `${name}-`));
}

/** Runs a program to its end and gives its output. Throws unless it succeeds. */
export function run(cwd, [program, ...args], { input, env } = {}) {
  const options = { cwd, input, env: { ...process.env, NO_COLOR: "1", ...env } };
  return execFileSync(program, args, { ...options, encoding: "utf8", stdio: "pipe" });
}

/** Starts a server for the length of one test, and gives the loopback address that it prints. */
export async function startServer(test, cwd, [program, ...args], beforeStop = async () => {}) {
  // Its own process group, because npx does not pass a signal on to the program that it runs.
  const server = spawn(program, args, { cwd, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  test.after(() => beforeStop().finally(() => process.kill(-server.pid)));
  for await (const line of createInterface(server.stdout)) {
    const [host] = line.match(/127\.0\.0\.1:\d+/) ?? [];
    if (!host) continue;
    setImmediate(() => server.stdout.resume());
    return `http://${host}`;
  }
  throw new Error(`${program} ended without printing an address`);
}

export function serveFolder(test, path) {
  return startServer(test, CHECKOUT, ["node", "npm/serve.js", path, "--port", "0"]);
}

/** The URL of a new repository that holds the sources as they are now, committed or not. */
export function gitUrl() {
  const repository = folder("repository");
  const author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"];
  const git = ["git", "--git-dir", join(repository, ".git"), "--work-tree", CHECKOUT, ...author];
  run(repository, ["git", "init"]);
  run(CHECKOUT, [...git, "add", "--all"]);
  run(CHECKOUT, [...git, "commit", "--no-verify", "--message", "Snapshot"]);
  return pathToFileURL(repository).href;
}

/** The example in this language from docs/packages.md, and the output that its comments promise. */
export function example(language) {
  const manual = readFileSync(join(CHECKOUT, "docs/packages.md"), "utf8");
  const [code] = manual.split(`\`\`\`${language}\n`)[1].split("```");
  const output = Array.from(code.matchAll(/; \/\/ (.*\n)/g), ([, line]) => line).join("");
  return { code, output };
}
