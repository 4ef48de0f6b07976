// Text pasted anywhere on the page, or a file dropped on it.

import { load } from "../model/editor.js";
import { state, update } from "../store.js";
import { readFile } from "./files.js";

export function mountImports() {
  addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text/plain") ?? "";
    const isForField =
      target instanceof HTMLTextAreaElement ||
      (target instanceof HTMLInputElement && /^\s*\S{0,12}\s*$/.test(text) && !/s/i.test(text));
    if (isForField) return;
    event.preventDefault();
    if (text.trim()) importText(text);
    else readFile(clipboardData?.files[0], importText);
  });

  /** @param {DragEvent} event */
  const hasFile = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event) || event.defaultPrevented) return;
    event.preventDefault();
    readFile(event.dataTransfer?.files[0], importText);
  });
}

/** @param {string} text A maze, a judge input, a link to this page, or output to be checked. */
export function importText(text) {
  const link = /^(?:https?|file):[^\s#]*(#maze=\S+)$/.exec(text.trim());
  if (link) return location.replace(link[1]);
  const before = state.cases;
  load(text);
  const { refused, cases } = state;
  const isOutput = refused && state.tab === "check" && /yes|no/i.test(text);
  if (isOutput) update({ refused: undefined, printed: { text } });
  else if (refused) update({ tab: "text", notice: { say: (words) => words.fault(refused.error) } });
  else update({ tab: cases === before ? state.tab : "text", notice: undefined });
}
