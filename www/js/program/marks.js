// What the editor draws over the source: the lit line, pins, messages, and hanging indents.

/** @import { Light } from "./model/moments.js" */
/** @import { Pin } from "./model/messages.js" */
import * as cm from "../../vendor/codemirror.js";
import { h } from "../widgets/dom.js";

/** @typedef {import("./model/messages.js").Message & { line: number }} Message */
/** @typedef {import("@codemirror/state").Text} Text */
/** @typedef {import("@codemirror/state").Range<import("@codemirror/view").Decoration>} Mark */

const SEVERITIES = ["error", "warning", "note"];
const DEEPEST_HANG = 4;
/** For an indent. A long statement without spaces would else leave its first row empty. */
const UNBROKEN = cm.Decoration.mark({ attributes: { style: "white-space:pre" } });
const DECIDED = cm.Decoration.mark({ class: "source-decided" });
const CULPRIT = cm.Decoration.mark({ tagName: "mark" });

/** A few words at the end of a line. */
class Tag extends cm.WidgetType {
  /**
   * @param {string} style
   * @param {string} text
   */
  constructor(style, text) {
    super();
    this.style = style;
    this.text = text;
  }

  /** @param {Tag} other */
  eq({ style, text }) {
    return style === this.style && text === this.text;
  }

  /** The words are an attribute that the style sheet shows, so they are no part of the text. */
  toDOM() {
    return h("span", { class: this.style, "data-text": this.text });
  }
}

/** @type {(doc: Text, number: number, style: string, tag?: Tag) => Mark[]} */
function markedLine(doc, number, style, tag) {
  if (number > doc.lines) return [];
  const { from, to } = doc.line(number);
  const line = cm.Decoration.line({ class: style }).range(from);
  return tag?.text ? [line, cm.Decoration.widget({ widget: tag, side: 1 }).range(to)] : [line];
}

export const light = layer((/** @type {Light | undefined} */ lit, doc) => {
  if (!lit) return [];
  const { line, tone = "", values = "", decided } = lit;
  const marks = markedLine(doc, line, `source-lit ${tone}`, new Tag("source-values", values));
  return decided && marks.length > 0 ? [...marks, ...decision(doc.line(line), decided)] : marks;
});

/**
 * The part of a condition that decided. The program was compiled without any pasted line numbers,
 * so the part may stand further right than its column.
 * @type {(line: { from: number, text: string }, decided: NonNullable<Light["decided"]>) => Mark[]}
 */
function decision({ from, text }, decided) {
  const at = text.indexOf(decided.text, decided.column - 1);
  if (at < 0) return [];
  const [end, widget] = [from + at + decided.text.length, new Tag("source-outcome", decided.label)];
  return [DECIDED.range(from + at, end), cm.Decoration.widget({ widget, side: -1 }).range(end)];
}

export const pins = layer((/** @type {Pin[]} */ list, doc) =>
  list.flatMap(({ line, role, text }) =>
    markedLine(doc, line, `source-${role}`, new Tag("source-pin", text)),
  ),
);

/**
 * A line's messages are an attribute of it, which the style sheet shows below it. CodeMirror reads
 * typing back from the DOM, where an element between two lines can be mistaken for their break.
 */
export const messages = layer((/** @type {Message[]} */ list, doc) => {
  const numberOf = (/** @type {Message} */ { line }) => Math.min(line, doc.lines);
  return [...new Set(list.map(numberOf))].flatMap((number) => {
    const line = doc.line(number);
    const own = list.filter((message) => numberOf(message) === number);
    const worst = SEVERITIES.find((severity) => own.some((each) => each.severity === severity));
    const attributes = { "data-text": own.map(({ text }) => text).join("\n") };
    return [
      cm.Decoration.line({ class: `source-message ${worst}`, attributes }).range(line.from),
      ...own.flatMap(({ character }) => (character ? culprits(line, character) : [])),
    ];
  });
});

/**
 * A full-width comma is hard to find among plain ones.
 * @type {(line: { from: number, text: string }, character: string) => Mark[]}
 */
function culprits({ from, text }, character) {
  const marks = [];
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
    marks.push(CULPRIT.range(from + at, from + at + character.length));
  }
  return marks;
}

/** The rest of a long line hangs one level deeper than its start, so that nesting stays plain. */
export const hangingIndents = cm.EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const marks = Array.from({ length: doc.lines }, (_, at) => {
    const { from, text } = doc.line(at + 1);
    const start = text.search(/\S/);
    const indent = text.replaceAll("\t", " ".repeat(tabSize)).search(/\S|$/);
    // In whole tabs, since tab stops are counted from the padding.
    const hang = tabSize * Math.min(Math.floor(indent / tabSize) + 1, DEEPEST_HANG);
    const line = cm.Decoration.line({ attributes: { style: `--hang:${hang}ch` } }).range(from);
    return start > 0 ? [line, UNBROKEN.range(from, from + start)] : [line];
  });
  return cm.Decoration.set(marks.flat());
});

/**
 * Marks that an effect replaces, and that stay with their lines while the text is edited.
 * @template Value
 * @param {(value: Value, doc: Text) => Mark[]} marksFor
 */
function layer(marksFor) {
  /** @type {import("@codemirror/state").StateEffectType<Value>} */
  const set = cm.StateEffect.define();
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const effect = effects.find((effect) => effect.is(set));
      return effect ? cm.Decoration.set(marksFor(effect.value, newDoc), true) : marks.map(changes);
    },
    provide: (field) => cm.EditorView.decorations.from(field),
  });
  return { set, field };
}
