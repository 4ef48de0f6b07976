// One run of a compiled program: the other side of the probes.

import { FIRST_COUNT, GARBAGE, PAGE_BITS, State, TAKEN } from "./addresses.js";
import { CycleFinder } from "./cycles.js";
import { FUEL_PER_SECOND } from "./fuel.js";
import { bytesHit } from "./neighbours.js";
import { Pages } from "./pages.js";
import { MOST_GARBAGE_SOURCES, USUAL_GARBAGE } from "./probe-garbage.js";
import { Place } from "./runtime.js";
import { Streams } from "./streams.js";
import { Full, Tracer } from "./tracer.js";

/** @import { Limits, Overrun, Slip, Stop, Trace } from "../types.js" */
/** @import { Legend } from "./instrument.js" */
/** @import { Host, Machine, Wasi } from "./machine.js" */

/**
 * What a judge leaves to chance, or to the program's own folder.
 * @typedef {object} Luck
 * @property {boolean} [hasFiles] a file that is opened for reading holds the input
 * @property {boolean} [isPacked] a write beyond a global array hits the variable that GCC puts there
 * @property {(source: number) => number} [garbage] the byte that each source gives
 *
 * @typedef {object} Outcome
 * @property {Trace} trace
 * @property {(Stop & {source?: number})[]} garbageUses the first at each place, as the stop that it would be
 * @property {Overrun & { hits: string }} [spill] the first write that would hit such a variable
 * @property {boolean} missedFile
 * @property {boolean} hasRead
 */

/** The program's counter has 32 bits, so the fuel is handed over in portions. */
const PORTION = 4_000_000;
/** A run that has come this far is watched for an endless loop, and again at each fourfold. */
const FIRST_WATCH = 8_000_000;
const WATCHED_LINES = 3000;
/** In calls. A stack that is full by then has too much in each. */
const DEEPEST_SEARCH = 50;

/** Thrown through the program to end it. */
class Halt {
  /** @param {Stop} stop */
  constructor(stop) {
    this.stop = stop;
  }
}

export class Process {
  #output = "";
  #decoder = new TextDecoder();
  /** @type {NonNullable<Trace["errors"]>} */
  #errors = [];
  #errorBytes = 0;
  #errorDecoder = new TextDecoder();
  /** All the fuel that the program has been handed. */
  #granted = 0;
  #watch = { from: FIRST_WATCH, lines: WATCHED_LINES, finder: new CycleFinder() };
  #clockReadings = 0;

  #missedFile = false;
  #writtenFileLine = 0;
  /** @type {Map<number, Overrun>} */
  #overruns = new Map();
  /** @type {Outcome["spill"]} */
  #spill;
  /** @type {Map<string, Slip>} */
  #slips = new Map();
  /** @type {Map<object, Outcome["garbageUses"][number]>} */
  #garbageUses = new Map();

  /**
   * @param {Legend} legend
   * @param {Machine} machine
   * @param {Wasi} shim
   * @param {string} input
   * @param {Limits & {events?: number}} limits it traces if they allow events
   * @param {Luck} luck
   */
  constructor(legend, machine, shim, input, limits, luck) {
    this.legend = legend;
    this.machine = machine;
    this.limits = limits;
    this.luck = luck;
    const bytes = new TextEncoder().encode(input);
    this.stdin = new shim.OpenFile(new shim.File(bytes));
    this.streams = new Streams(bytes);
    this.pages = new Pages(machine, legend.dataStart);
    const printer = () => new shim.ConsoleStdout((text) => this.#print(text));
    this.newFile = () =>
      new shim.ConsoleStdout((text) => {
        this.#slip({ kind: "writes-file", line: this.#writtenFileLine });
        this.#print(text);
      });
    this.files = [this.stdin, printer(), new shim.ConsoleStdout((text) => this.#complain(text))];

    const characters = () =>
      bytes.length === input.length
        ? this.#position
        : new TextDecoder().decode(bytes.subarray(0, this.#position)).length;
    if (limits.events)
      this.tracer = new Tracer(legend, machine, { ...limits, events: limits.events }, characters);
  }

  /** @returns {Outcome} */
  run() {
    const { machine, limits, legend } = this;
    const { garbage = () => USUAL_GARBAGE } = this.luck;
    const { bytes, state } = machine;
    for (let source = 0; source < Math.min(legend.garbage.length, MOST_GARBAGE_SOURCES); source++) {
      bytes.fill(garbage(source), GARBAGE + 8 * source, GARBAGE + 8 * source + 8);
    }
    state[State.variant] = limits.variant ?? 0;
    state[State.tracing] = Number(Boolean(this.tracer));

    /** @type {Stop | undefined} */
    let stop;
    let cut = false;
    try {
      const status = machine.start(this.files, { ...this.#probes(), ...this.tracer?.probes() });
      if (status !== 0) stop = { kind: "exit", status };
    } catch (error) {
      if (error instanceof Full) cut = true;
      else stop = error instanceof Halt ? error.stop : this.#trap(error);
    }
    const trace = this.#result(stop && { line: this.#line || undefined, ...stop }, cut);
    const hasRead = this.stdin.file_pos > 0n;
    // A wild write may have gone anywhere.
    if (stop?.kind !== "bad-memory" && stop?.kind !== "endless-recursion") machine.recycle();
    return {
      trace,
      garbageUses: [...this.#garbageUses.values()],
      spill: this.#spill,
      missedFile: this.#missedFile,
      hasRead,
    };
  }

  /** @type {(stop: Stop | undefined, cut: boolean) => Trace} */
  #result(stop, cut) {
    const { machine, limits, legend } = this;
    /** @type {Record<string, number>} */
    const calls = Object.create(null);
    legend.routines.forEach(({ name }, id) => {
      calls[name] = (calls[name] ?? 0) + machine.state[FIRST_COUNT + id];
    });
    const seconds = this.#burnt / FUEL_PER_SECOND;
    return {
      output: this.#output,
      seconds: stop?.kind === "time-limit" ? Math.max(seconds, limits.seconds) : seconds,
      calls,
      stop,
      overruns: [...this.#overruns.values()],
      slips: [...this.#slips.values(), ...this.streams.slips(this.#output, this.#position)],
      ...(limits.coverage && {
        taken: [...machine.bytes.subarray(TAKEN, TAKEN + 2 * legend.branches.length)],
      }),
      ...(limits.watched && { errors: this.#errors, declarations: this.tracer?.declarations }),
      variables: this.tracer ? legend.variables.map(({ variable }) => variable) : [],
      events: this.tracer?.events ?? [],
      cut,
    };
  }

  get #line() {
    return this.machine.state[State.line];
  }

  get #burnt() {
    return this.#granted - this.machine.state[State.fuel];
  }

  /** The bytes of the input that the program has had. */
  get #position() {
    return Number(this.stdin.file_pos) - this.machine.unread;
  }

  /** @returns {Host} */
  #probes() {
    const { routines, garbageUses, catches } = this.legend;
    /** @type {(stop: Stop) => never} */
    const halt = (stop) => {
      throw new Halt(stop);
    };
    return {
      refuel: (place) => this.#refuel(place),
      overran: (site, index, size, address) => this.#overrun(site, index, size, address),
      sank: (id) => {
        const { name, line } = routines[id];
        const isDeep = this.machine.state[State.depth] > DEEPEST_SEARCH;
        halt(isDeep ? { kind: "endless-recursion", name } : { kind: "large-locals", name, line });
      },
      misused: () => {
        const { name, lastLine } = routines[this.machine.state[State.fellOff] - 1];
        halt({ kind: "missing-return", name, line: lastLine });
      },
      usedGarbage: (site) => {
        const use = garbageUses[site];
        if (!this.#garbageUses.has(use))
          this.#garbageUses.set(use, { kind: "uninitialised", ...use });
      },
      shifted: (site, by) => this.#shift(site, by),
      touched: (start, size) => this.#touch(start >>> 0, size >>> 0),
      released: (start, size) => {
        this.pages.release(start, size);
        this.#checkMemory();
      },
      exhausted: () => halt({ kind: "out-of-memory" }),
      threw: () => halt(catches ? { kind: "unsupported", what: "exceptions" } : { kind: "abort" }),
      threaded: () => halt({ kind: "unsupported", what: "threads" }),
      opened: (writes, redirects) => Number(this.#open(writes === 1, redirects === 1)),
      unsynced: () => this.streams.unsync(),
      streamed: (library) => this.streams.call(library, this.#line, this.#position),
      flushed: () => this.streams.flush(),
      nanoseconds: () => Math.round((1e9 * this.#burnt) / FUEL_PER_SECOND) + ++this.#clockReadings,
    };
  }

  /**
   * A program that is traced or watched gets no fuel ahead, so that it comes here at every line.
   * @param {number} place
   */
  #refuel(place) {
    const burnt = this.#burnt;
    const left = this.limits.seconds * FUEL_PER_SECOND - burnt;
    if (left < 0) throw new Halt({ kind: "time-limit" });
    const isWatched = !this.tracer && burnt >= this.#watch.from;
    if (isWatched) this.#watchLoop(place);
    const portion = this.tracer || isWatched ? 0 : Math.min(PORTION, Math.floor(left));
    this.#granted = burnt + portion;
    this.machine.state[State.fuel] = portion;
    if (place !== Place.library) this.tracer?.reach(this.#line, place >= 0);
  }

  /** @param {number} loop negative anywhere but at the head of one */
  #watchLoop(loop) {
    const { state, memory } = this.machine;
    const { from, finder } = this.#watch;
    if (--this.#watch.lines === 0) {
      this.#watch = { from: 4 * from, lines: WATCHED_LINES, finder: new CycleFinder() };
    }
    if (loop < 0) return;
    const [depth, call] = [state[State.depth], state[FIRST_COUNT + this.legend.loops[loop]]];
    const place = [
      loop,
      depth,
      call,
      this.stdin.file_pos,
      this.#output.length,
      this.#clockReadings,
    ];
    const stack = this.machine.exports.__stack_pointer.value;
    if (finder.hasSeen(place.join(), depth, memory.buffer, Math.min(stack, state[State.lowest]))) {
      throw new Halt({ kind: "time-limit", endless: true });
    }
  }

  /** @param {Uint8Array} bytes */
  #print(bytes) {
    const text = this.#decoder.decode(bytes, { stream: true });
    if (text === "") return;
    this.#output += text;
    this.streams.print(text);
    this.tracer?.note({ kind: "print", line: this.#line, text });
    if (this.#output.length > this.limits.output) throw new Halt({ kind: "output-limit" });
  }

  /** @param {Uint8Array} bytes for standard error */
  #complain(bytes) {
    if (!this.limits.watched || this.#errorBytes >= this.limits.output) return;
    const kept = bytes.subarray(0, this.limits.output - this.#errorBytes);
    this.#errorBytes += kept.length;
    const text = this.#errorDecoder.decode(kept, { stream: true });
    this.#errors.push({ after: this.tracer?.events.length ?? 0, text });
  }

  /** @param {Slip} slip */
  #slip(slip) {
    if (!this.#slips.has(slip.kind)) this.#slips.set(slip.kind, slip);
  }

  /**
   * Whether a file opens. It then stands for the standard stream.
   * @type {(writes: boolean, redirects: boolean) => boolean}
   */
  #open(writes, redirects) {
    const line = this.#line;
    if (redirects)
      this.#slip({ kind: writes ? "writes-file" : "reads-file", line, name: "freopen" });
    else if (writes) [this.files[3], this.#writtenFileLine] = [this.newFile(), line];
    else if (this.luck.hasFiles) this.#slip({ kind: "reads-file", line });
    else this.#missedFile = true;
    return writes || this.luck.hasFiles === true;
  }

  /**
   * Whether a vector has reserved room at this byte. Its third word is where that room ends.
   * @type {(vector: number, byte: number) => boolean}
   */
  #hasReserved(vector, byte) {
    const [start, end] = [0, 8].map((at) => this.machine.view.getUint32(vector + at, true));
    return byte >= 0 && byte < end - start;
  }

  /**
   * `address` is that of the vector, or of a constant that is stored.
   * @type {(site: number, index: number, size: number, address: number) => void}
   */
  #overrun(site, index, size, address) {
    const { line, name, writes, isFatal, loop, spill, elementBytes } = this.legend.subscripts[site];
    const overrun = { line, name: name || undefined, index, size, writes };
    const isHarmless = elementBytes && this.#hasReserved(address, index * elementBytes);
    if (isFatal && !isHarmless)
      throw new Halt({ kind: "bad-index", ...overrun, ...(loop && { loop }) });
    if (!this.#overruns.has(line)) this.#overruns.set(line, overrun);
    this.tracer?.note({ kind: "overrun", ...overrun });
    if (!spill || (this.#spill && !this.luck.isPacked)) return;
    for (const hit of bytesHit(spill, address, this.legend.neighbours, this.machine)) {
      this.#spill ??= { ...overrun, hits: hit.name };
      if (this.luck.isPacked) this.machine.view.setUint8(hit.address, hit.byte);
    }
  }

  /**
   * Right programs shift by -1 for a cell beyond the edge, and then test the bounds.
   * @type {(site: number, by: number) => void}
   */
  #shift(site, by) {
    const shift = this.legend.shifts[site];
    const { line, bits, source } = shift;
    if (by >= bits) throw new Halt({ kind: "wide-shift", line, by, bits });
    if (!this.#garbageUses.has(shift))
      this.#garbageUses.set(shift, { kind: "wide-shift", line, by, bits, source });
  }

  /** @type {(start: number, size: number) => void} */
  #touch(start, size) {
    if (size === 0) return;
    if (start >> PAGE_BITS === 0) throw new Halt({ kind: "bad-memory" });
    this.pages.touch(start, size);
    this.#checkMemory();
  }

  #checkMemory() {
    if (this.pages.hasPassedLimit) this.#slip({ kind: "memory-limit", line: this.#line });
    if (this.pages.isRunaway) throw new Halt({ kind: "out-of-memory" });
  }

  /**
   * Browsers tell their traps apart only in words.
   * @param {unknown} error
   * @returns {Stop}
   */
  #trap(error) {
    if (!(error instanceof Error)) throw error;
    if (/call stack|recursion/i.test(error.message)) return { kind: "endless-recursion" };
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
    if (/by zero/i.test(error.message)) return { kind: "division-by-zero" };
    if (/unreachable/i.test(error.message)) return { kind: "abort" };
    const overrun = this.#overruns.get(this.#line);
    return overrun ? { kind: "bad-index", ...overrun } : { kind: "bad-memory" };
  }
}
