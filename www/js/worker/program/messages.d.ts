// What passes between the page and the worker that runs a person's program.

import type { Finding, Inspection, Play, Transcript } from "../../../pkg/examiner.js";
import type { Language } from "../../runner/languages.js";
import type { Diagnostic, Note, Run, Trace } from "../../runner/types.js";
import type { Catalogue } from "../../toolchain/catalogue.js";

/** A program, and all that a new worker needs to build it. */
export interface Order {
  source: string;
  language: Language;
  /** Only if the person has chosen it. */
  dialect?: "c" | "cpp";
  folder: string;
  catalogue: Catalogue;
  /** The examiner. */
  wasm: WebAssembly.Module;
}

export interface Examination {
  finding: Finding;
  diagnostics: Diagnostic[];
  notes: Note[];
}

/** What the worker is busy with. */
export interface Progress {
  stage: string;
  /** The bytes of a download. */
  done?: number;
  total?: number;
  /** The verdict is settled, and the rest may still grow. */
  draft?: Examination;
}

/** `after` holds the cases before it, where they change what the program does. */
export type Played = Play & { after?: string };

export interface Inspected {
  inspection: Inspection;
  trace: Trace;
}

/** A run on the person's own input. It is empty if the source does not compile. */
export interface Trial {
  run?: Run;
  transcript?: Transcript;
}

export type Report = (progress: Progress) => unknown;

export interface Jobs {
  /** Starts the tools of the order's language ahead of a Run. Its source is not looked at. */
  prepare(order: Order, report: Report): Promise<void>;
  examine(order: Order, report: Report): Promise<Examination>;
  /** The calls of another program than the person's, which stays loaded. */
  countCalls(order: Order, report: Report): Promise<number | undefined>;
  /** `text` is one case, and `earlier` those that come before it. */
  play(order: Order, report: Report, text: string, earlier?: string): Promise<Played | undefined>;
  /** Traces the cases of `text`, for a look at the last. */
  inspect(order: Order, report: Report, text: string): Promise<Inspected | undefined>;
  tryInput(order: Order, report: Report, input: string): Promise<Trial>;
}
