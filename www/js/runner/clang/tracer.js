// The events of a traced run.

import { MOST_ARGUMENTS, State } from "./addresses.js";
import { readArgument, scalar } from "./parameters.js";
import { Watcher } from "./watcher.js";

/** @import { Trace, TraceEvent } from "../types.js" */
/** @import { Legend } from "./instrument.js" */
/** @import { Host, Machine } from "./machine.js" */

/** Thrown through the program to end it, when there is room for no more events. */
export class Full {}

const OUTLINE = ["call", "return", "print"];

export class Tracer {
  /** @type {TraceEvent[]} */
  events = [];
  /** @type {NonNullable<Trace["declarations"]>} */
  declarations = [];
  /** The line last reported in each call that is under way. */
  #lines = [0];
  #position = 0;

  /**
   * @param {Legend} legend
   * @param {Machine} machine
   * @param {{ events: number, callsOnly?: boolean }} limits
   * @param {() => number} position how many characters of the input have been read
   */
  constructor(legend, machine, limits, position) {
    this.legend = legend;
    this.machine = machine;
    this.limits = limits;
    this.position = position;

    this.watcher = new Watcher(
      legend.variables,
      () => machine.view,
      (event) => this.note(event),
      (variable, frame) => this.declarations.push({ after: this.events.length, variable, frame }),
    );
    const table = machine.exports["probe.globals"].value;
    this.watcher.start([...new Uint32Array(machine.memory.buffer, table, legend.globals)]);
  }

  /** @param {TraceEvent} event */
  note(event) {
    if (this.limits.callsOnly && !OUTLINE.includes(event.kind)) return;
    if (this.events.push(event) >= this.limits.events) throw new Full();
  }

  /** @type {(line: number, headsLoop: boolean) => void} */
  reach(line, headsLoop) {
    if (!headsLoop && line === this.#lines.at(-1)) return;
    this.catchUp();
    this.#lines[this.#lines.length - 1] = line;
    this.note({ kind: "line", line });
  }

  /** Tells what the library has read and changed. */
  catchUp() {
    const { state } = this.machine;
    const line = state[State.changedAt];
    if (!line) return;
    state[State.changedAt] = 0;
    const position = this.position();
    if (position !== this.#position) this.note({ kind: "input", line, position });
    this.#position = position;
    this.watcher.compare(line);
  }

  /** @returns {Host} */
  probes() {
    const { machine, watcher, legend } = this;
    const passed = () => [
      ...machine.state.subarray(State.arguments, State.arguments + MOST_ARGUMENTS),
    ];
    /** @type {Host} */
    const probes = {
      entered: (id) => {
        const { name, line, parameters } = legend.routines[id];
        const words = passed();
        const values = parameters.map((at, place) => readArgument(at, words[place], machine.view));
        watcher.enter();
        this.#lines.push(0);
        this.note({
          kind: "call",
          line,
          name,
          parameters: parameters.map((at) => at.name),
          values,
        });
      },
      left: (id, line, value) => {
        const { name, lastLine, result } = legend.routines[id];
        this.#lines.pop();
        watcher.leave();
        if (name === "main" && this.#lines.length === 1) watcher.finish();
        this.note({
          kind: "return",
          line: line || lastLine,
          value: line ? scalar(result, value) : null,
        });
      },

      decided: (branch, way) =>
        this.note({ kind: "test", ...legend.branches[branch], outcome: way === 0 }),
      declared: (variable, address) => watcher.declare(variable, address, passed()),
      destroyed: (address) => watcher.destroy(address),
      unwound: (top) => watcher.unwind(top),
      allocated: (address, size) => watcher.allocate(address, size),
      freed: (address) => watcher.free(address),
      loaded: (line, address) => watcher.load(line, address),
      loadedBit: (line, address, bit) => watcher.load(line, address, bit),
      sought: (line, table, key, count) => watcher.seek(line, table, key, count),
    };
    for (const [name, probe] of Object.entries(probes)) {
      probes[name] = (a, b, c, d) => {
        this.catchUp();
        probe(a, b, c, d);
      };
    }
    probes.stored = (line, address) => watcher.store(line, address, () => this.catchUp());
    if (!this.limits.callsOnly) return probes;
    const idle = Object.fromEntries(Object.keys(probes).map((name) => [name, () => {}]));
    return { ...idle, entered: probes.entered, left: probes.left };
  }
}
