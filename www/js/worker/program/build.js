// Builds a source for the examiner, with the runner and the grammar of its language.

/** @import { Runner } from "../../runner/types.js" */
/** @import { Order } from "./messages.js" */
import { Examiner } from "../../../pkg/examiner.js";
import * as grammars from "../../../vendor/lezer.js";
import { LANGUAGES } from "../../runner/languages.js";
import { subjectOf } from "../../runner/subject.js";

/**
 * The caller frees the examiner.
 * @param {Pick<Order, "source" | "language" | "dialect">} order
 * @param {Runner} runner
 */
export function build({ source, language, dialect }, runner) {
  const { grammar } = LANGUAGES[language];
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every grammar is needed.
  const subject = subjectOf(runner, grammars[grammar], dialect);
  return { subject, examiner: new Examiner(subject, grammar, source) };
}
