// Makes a WASI program of a module that has its probes.

import { STACK_TOP } from "./addresses.js";
import { make } from "./llvm.js";
import { SUPPORT } from "./support.js";
import { CLANG, frontEnd } from "./toolchain.js";

/** @import { Llvm } from "./llvm.js" */
/** @import { Dialect } from "./toolchain.js" */

const LIBRARIES = "/usr/lib/wasm32-wasip1";
const WRAPPED = ["malloc", "calloc", "realloc", "free", "fflush", "pthread_create"];
const WASM_PAGE = 64 << 10;
/** Most programs need no more, and then their memory serves the next run too. */
const FIRST_HEAP = 512 << 10;
const MOST_HEAP = 256 << 20;

/** @param {Llvm} llvm */
export function linker(llvm) {
  /** @type {Uint8Array | undefined} */
  let support;
  /**
   * @param {string} module
   * @param {Dialect} dialect
   * @param {number} dataStart the first address that is left to the linker
   * @param {boolean} isReducible no loop has two ways in
   */
  return (module, dialect, dataStart, isReducible) => {
    support ??= make(llvm, [...frontEnd("c"), "-emit-obj", "support.c"], { "support.c": SUPPORT });
    // That pass takes time by the square of a function's blocks.
    const shortcut = isReducible
      ? ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"]
      : [];
    const object = make(
      llvm,
      [...CLANG, ...shortcut, "-disable-llvm-verifier", "-emit-obj", "probed.ll"],
      { "probed.ll": module },
    );
    const objects = { "solution.o": object, "support.o": support };
    const command = [
      ...["wasm-ld", `${LIBRARIES}/crt1-command.o`, ...Object.keys(objects), `-L${LIBRARIES}`],
      ...(dialect === "cpp" ? ["-lc++", "-lc++abi"] : []),
      ...["signal", "mman", "getpid", "process-clocks"].map((part) => `-lwasi-emulated-${part}`),
      "-lc-printscan-long-double",
      "-lc",
      "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
      "--stack-first",
      `-zstack-size=${STACK_TOP}`,
      `--global-base=${dataStart}`,
      `--initial-heap=${FIRST_HEAP}`,
      `--max-memory=${Math.ceil(dataStart / WASM_PAGE) * WASM_PAGE + MOST_HEAP}`,
      ...WRAPPED.map((name) => `--wrap=${name}`),
      ...["__stack_pointer", "__heap_base", "probe.globals", "probe.neighbours"].map(
        (name) => `--export=${name}`,
      ),
      "--strip-all",
    ];
    return llvm(command, objects);
  };
}
