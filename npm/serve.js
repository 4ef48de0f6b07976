#!/usr/bin/env node
// Serves the playground on loopback: the package's own copy, or the folder given.

import { statSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import compression from "@polka/compression";
import sirv from "sirv";

const USUAL_PORT = 8010;
const USAGE = `Usage: tempter-of-the-bone [--port N] [FOLDER]

Serves the playground to this computer, and prints its address.

  --port N  0 picks a free port (default: ${USUAL_PORT}, or a free one if that is taken)
  FOLDER    another copy of the page to serve`;

/** @type {(message: string) => never} */
const refuse = (message) => {
  console.error(`error: ${message}`);
  process.exit(2);
};

function readArguments() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
      allowPositionals: true,
    });
  } catch (error) {
    return refuse(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/**
 * @param {string} folder
 * @param {string} [port]
 */
function serve(folder, port) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) refuse(`${folder} is no folder`);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    refuse("--port takes a whole number from 0 to 65535");
  }
  // `dev` looks each file up afresh, so that an edit shows on the next reload.
  const send = sirv(folder, { dev: true, etag: true });
  const compress = compression({ threshold: 0, mimes: /text|javascript|wasm/ });
  const server = createServer((request, response) =>
    compress(request, response, () => send(request, response)),
  );
  server.on("listening", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`The playground is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
  });
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE" && port === undefined) server.listen(0, "127.0.0.1");
    else refuse(error.message);
  });
  server.listen(Number(port ?? USUAL_PORT), "127.0.0.1");
}

const { values, positionals } = readArguments();
if (values.help) console.log(USAGE);
else serve(positionals[0] ?? fileURLToPath(new URL("../dist/site", import.meta.url)), values.port);
