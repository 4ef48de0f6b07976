// What is said of single lines of the source: by the compiler, the runner and the examiner.

/** @import { Words } from "../../locales/index.js" */
/** @import { Examined } from "./state.js" */
import { asciiFor } from "./syntax.js";

/**
 * @typedef {object} Message
 * @property {"error" | "warning" | "note"} severity
 * @property {number} [line]
 * @property {string} [character] The one on that line that is at fault.
 * @property {string} text
 * @property {boolean} [comesFirst] It must be read before the rest of the finding.
 * @property {string} [original] The compiler's own words, if `text` is ours.
 */

/** @typedef {{ line: number, role: "mend" | "seen", text: string }} Pin */

/** In a finding or a report. The editor shows them all. */
export const MOST_LISTED = 8;

const BEFORE_SUBMITTING = ["void-main", "one-compiler", "windows-only", "c-only", "cpp-only"];
const BEFORE_MENDING = ["reversed-reads"];

/** @type {(words: Words, examined: Examined) => Message[]} */
export function messagesOf({ program }, { diagnostics, notes, finding, order }) {
  /** @type {Message[]} */
  const messages = diagnostics.map((diagnostic) => {
    const { severity, line, code, name, message } = diagnostic;
    const comesFirst = !finding.outcome;
    if (!code) return { severity, line, text: message, comesFirst };
    const character = code === "full-width-character" ? name : undefined;
    const meant = character && asciiFor(character);
    const isPython = order.language === "python";
    const text = program.diagnostics[code]({ ...diagnostic, meant, isPython });
    return { severity, line, character, text, original: message, comesFirst };
  });
  // The first is the finding's headline.
  for (const slip of finding.slips.slice(1)) {
    const { what, seen } = program.slips[slip.kind](slip);
    messages.push({ severity: "error", line: slip.line, text: program.sentence(what, seen) });
  }
  for (const overrun of finding.overruns) {
    messages.push({ severity: "warning", line: overrun.line, text: program.overrun(overrun) });
  }
  for (const note of notes) {
    const { kind, line } = note;
    const comesFirst = (finding.verdict === "passed" ? BEFORE_SUBMITTING : BEFORE_MENDING).includes(
      kind,
    );
    messages.push({ severity: "note", line, text: program.notes[kind](note), comesFirst });
  }
  // Clang repeats itself for each use of a name on a line.
  return [...new Map(messages.map((each) => [`${each.line} ${each.text}`, each])).values()];
}

/**
 * The line to mend, and the one where the mistake shows.
 * @type {(words: Words, examined: Examined) => Pin[]}
 */
export function pinsOf({ program: { pins } }, { finding: { line, change, sighting, verdict } }) {
  /** @type {Pin[]} */
  const found = [];
  if (line && verdict !== "cannot-run") {
    found.push({ line, role: "mend", text: change ? pins.mend : "" });
  }
  if (sighting?.line && sighting.line !== line) {
    found.push({ line: sighting.line, role: "seen", text: pins.seen });
  }
  return found;
}
