// The package's face. The module's other exports serve the page alone.
//
// The wasm is embedded and started at once: no runtime or bundler has a file to find, and nobody
// has to call or await an `init`.

import module from "embedded:wasm";
import { initSync } from "../www/pkg/tempter.js";

initSync({ module });

export { count, judge, Search, solve, times } from "../www/pkg/tempter.js";
