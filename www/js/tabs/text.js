// The maze as the judge writes it, in step with the board both ways.

/** @import { TempterError } from "../../pkg/tempter.js" */
import { fill, h } from "../dom.js";
import { load } from "../model/editor.js";
import { toCase } from "../model/maze.js";
import { state, watch } from "../store.js";
import { button, plainButton, say, textBox } from "../ui/controls.js";
import { chooseFile, copy, save } from "../ui/files.js";
import { importText } from "../ui/imports.js";
import { caseList } from "./cases.js";

/** A longer text would stall the text box, so only the line at fault is shown. */
const MOST_SHOWN = 300_000;
const EXCERPT = 18;

/** @param {HTMLElement} root */
export function mount(root) {
  let isTyping = false;
  const oninput = () => {
    isTyping = true;
    load(box.value, box);
    isTyping = false;
  };
  const box = textBox((words) => words.text.label, oninput);
  box.setAttribute("aria-describedby", "fault");
  const fault = h("div", { id: "fault", "aria-live": "polite" });
  const judgeInput = () => `${toCase(state.maze, state.t)}0 0 0\n`;
  root.append(
    box,
    fault,
    h(
      "div",
      { class: "row" },
      button(
        (words) => words.text.open,
        () => chooseFile(importText),
      ),
      button(
        (words) => words.text.save,
        () => save("maze.txt", judgeInput()),
      ),
      button(
        (words) => words.copy,
        () => copy(judgeInput()),
      ),
    ),
    caseList(),
    h(
      "p",
      { class: "aside" },
      say((words) => words.text.help),
    ),
  );

  watch(["maze", "t", "refused", "tab"], ({ maze, t, refused, tab }) => {
    if (isTyping || tab !== "text") return;
    box.value = refused && refused.text.length <= MOST_SHOWN ? refused.text : toCase(maze, t);
  });
  watch(["refused", "words"], ({ refused, words }) => {
    box.setAttribute("aria-invalid", `${Boolean(refused)}`);
    if (!refused) return fill(fault);
    const { line, column } = /** @type {TempterError} */ (refused.error);
    const message = h("p", {}, words.fault(refused.error), " ", words.text.boardKept);
    fill(fault, message, line && column ? pointer(refused.text, line, column) : undefined);
  });

  /**
   * The line at fault with its character marked. A press puts the caret there.
   * @param {string} text
   * @param {number} line
   * @param {number} column
   */
  function pointer(text, line, column) {
    const lines = text.split(/\r\n?|\n/, line);
    const characters = [...(lines.pop() ?? "").slice(0, 2 * (column + EXCERPT))];
    const before = characters.slice(0, column - 1);
    const offset = lines.reduce((sum, { length }) => sum + length + 1, before.join("").length);
    const excerpt = h(
      "code",
      {},
      `${line} │ ${before.slice(-EXCERPT).join("")}`,
      h("mark", {}, characters[column - 1] ?? " "),
      characters.slice(column, column + EXCERPT).join(""),
    );
    return plainButton(excerpt, () => {
      box.setSelectionRange(offset, offset + 1);
      box.focus();
    });
  }
}
