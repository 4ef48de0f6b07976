// The command lines of Clang. They bypass the driver, which would start LLVM once more.

/** @typedef {"c" | "cpp"} Dialect */

export const CLANG = ["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-disable-free"];

/** @param {Dialect} dialect */
export function frontEnd(dialect) {
  const folders = ["/contest", "/usr/include", "/usr/include/wasm32-wasip1"];
  if (dialect === "cpp")
    folders.unshift("/usr/include/wasm32-wasip1/c++/v1", "/usr/include/c++/v1");
  return [
    ...CLANG,
    ...(dialect === "cpp" ? ["-std=gnu++17"] : ["-std=gnu17", "-fgnu89-inline"]),
    ...folders.flatMap((folder) => ["-internal-isystem", folder]),
    "-fgnuc-version=4.2.1",
    "-D_GNU_SOURCE",
    "-DONLINE_JUDGE",
    ...["SIGNAL", "MMAN", "PROCESS_CLOCKS", "GETPID"].map((part) => `-D_WASI_EMULATED_${part}`),
    // GCC has kept what C++17 took away, such as `random_shuffle`.
    ...["RANDOM_SHUFFLE", "AUTO_PTR", "BINDERS", "UNARY_BINARY_FUNCTION"].map(
      (part) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${part}`,
    ),
  ];
}
