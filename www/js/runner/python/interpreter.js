// One Python that can be put back as it was, whatever a program has done to it.
//
// All that Python knows lies in WebAssembly's memory, so a copy of that is a checkpoint. Calls go
// through Python's C interface, because Pyodide's own keeps state in JavaScript as well.

/** @typedef {any} PyodideAPI Its own types need those of Node and Emscripten. */

/** About 100 MB is left for the program. */
const MOST_MEMORY = 128 * 2 ** 20;
/** Is let go when memory runs out, so that Python can still say where. */
const RESERVE = 2 ** 18;
/** What earlier runs may leave lying in the heap, and so take from the next. */
const MOST_LITTER = 4 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const POLLS_A_LOOK = 16;
const SIGINT = 2;

/** @type {(pyodide: PyodideAPI, harness: Record<string, string>) => void} */
export function installHarness(pyodide, harness) {
  pyodide.FS.mkdirTree("/judge/harness");
  for (const [name, text] of Object.entries(harness)) {
    pyodide.FS.writeFile(`/judge/harness/${name}`, text);
  }
  pyodide.runPython('import sys; sys.path.append("/judge")');
}

export class Interpreter {
  #module;
  /** @type {number} The address of `harness.service.serve`. */
  #serve;
  #stackPointer;
  /** @type {{ start: number, bytes: Uint8Array }[]} */
  #checkpoint = [];
  #heapEnd = 0;
  #hasRunOut = false;
  #deadline = Infinity;

  /**
   * @param {PyodideAPI} pyodide
   * @param {Record<string, string>} harness The files of harness/, by their names.
   */
  constructor(pyodide, harness) {
    installHarness(pyodide, harness);
    this.#module = pyodide._module;
    this.#serve = pyodide.runPython(`
      from harness.service import serve
      id(serve)`);
    this.#limitMemory();
    this.#setAlarm(pyodide);
    this.#module.seal();
    this.#stackPointer = this.#module.stackSave();
    this.save();
  }

  /**
   * Calls a function of harness/service.py. If this throws, Python is broken until `restore`.
   * @param {string} job
   * @param {object} [order] its arguments, by name
   * @param {number} [seconds] on the clock, after which Python is interrupted
   */
  ask(job, order = {}, seconds = Infinity) {
    const python = this.#module;
    const json = new TextEncoder().encode(JSON.stringify([job, order]));
    const request = python._PyBytes_FromStringAndSize(0, json.length);
    python.HEAPU8.set(json, python._PyBytes_AsString(request));
    this.#deadline = performance.now() + 1000 * seconds;
    const reply = python._PyObject_CallOneArg(this.#serve, request);
    python._Py_DecRef(request);
    if (!reply) {
      python._PyErr_Print();
      throw new Error(`Python failed to ${job}`);
    }
    const start = python._PyBytes_AsString(reply);
    const bytes = python.HEAPU8.subarray(start, start + python._PyBytes_Size(reply));
    const text = new TextDecoder().decode(bytes);
    python._Py_DecRef(reply);
    return JSON.parse(text);
  }

  /**
   * Asks a last question of a Python that has been unwound, perhaps from a call that it made
   * without its lock, and restores it.
   * @param {string} job
   * @param {object} order
   * @returns {any} nothing if it is too broken to answer
   */
  askWreck(job, order) {
    try {
      this.#module._PyGILState_Ensure();
      return this.ask(job, order);
    } catch {
      return undefined;
    } finally {
      this.restore();
    }
  }

  save() {
    const python = this.#module;
    this.#heapEnd = python._sbrk(0);
    // The unused part of the stack lies between the two, and is a third of the whole.
    const spans = [
      [0, python._emscripten_stack_get_end()],
      [this.#stackPointer, this.#heapEnd],
    ];
    this.#checkpoint = spans.map(([start, end]) => ({
      start,
      bytes: python.HEAPU8.slice(start, end),
    }));
  }

  restore() {
    for (const { start, bytes } of this.#checkpoint) this.#module.HEAPU8.set(bytes, start);
    this.#module.stackRestore(this.#stackPointer);
    this.#hasRunOut = false;
  }

  get isLittered() {
    return this.#hasRunOut || this.#module._sbrk(0) > this.#heapEnd + MOST_LITTER;
  }

  /** Memory grows once, to its limit, so that what a run may have does not depend on the last. */
  #limitMemory() {
    /** @type {WebAssembly.Memory} */
    const memory = this.#module.memory;
    const reserve = this.#module._malloc(RESERVE);
    memory.grow = (pages) => {
      const room = (MOST_MEMORY - memory.buffer.byteLength) / PAGE_BYTES;
      if (pages <= room) return WebAssembly.Memory.prototype.grow.call(memory, room);
      if (!this.#hasRunOut) this.#module._free(reserve);
      this.#hasRunOut = true;
      throw new RangeError();
    };
  }

  /**
   * Python polls a buffer for signals. A getter needs no second thread to write to it.
   * @param {PyodideAPI} pyodide
   */
  #setAlarm(pyodide) {
    let polls = 0;
    const signal = () => {
      // Python asks a million times a second, and the clock is slow to read.
      if (++polls % POLLS_A_LOOK > 0 || performance.now() < this.#deadline) return 0;
      // The harness needs a moment's peace to report.
      this.#deadline = performance.now() + 1000;
      return SIGINT;
    };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }));
  }
}
