// The title, the one sentence of rules with the story behind it, and the menus.

import { h } from "../dom.js";
import { EXAMPLES, openExample } from "../model/examples.js";
import { switchLanguage, switchTheme } from "../model/preferences.js";
import { shareMenu } from "../share/menu.js";
import { state, watch } from "../store.js";
import { button, dropdown, iconButton, menuButton, named, say } from "./controls.js";
import { whenLoaded } from "./notice.js";

/** @param {HTMLElement} root */
export function mountHeader(root) {
  const language = button(
    (words) => words.otherLanguage,
    () => whenLoaded(switchLanguage()),
    "quiet language",
  );
  watch(["words"], ({ words }) => {
    language.lang = words.language === "en" ? "zh" : "en";
  });
  const theme = iconButton("theme", (words) => words.switchTheme, switchTheme);
  theme.classList.add("quiet");
  root.append(
    h("h1", {}, "Tempter of the Bone"),
    story(),
    examplesMenu(),
    shareMenu(),
    language,
    theme,
  );
}

function story() {
  const more = h(
    "u",
    {},
    say((words) => words.storyLink),
  );
  const opener = h(
    "button",
    { type: "button", class: "sentence" },
    say((words) => words.sentence),
    more,
  );
  const text = h("article", { tabindex: 0 });
  watch(["words"], ({ words }) => {
    const sections = words.story.flatMap(([heading, ...paragraphs]) => [
      h("h2", {}, heading),
      ...paragraphs.map((paragraph) => h("p", {}, paragraph)),
    ]);
    text.replaceChildren(...sections);
  });
  const root = dropdown(opener, [named(text, (words) => words.storyLink)]);
  root.classList.add("story");
  return root;
}

function examplesMenu() {
  const examples = Object.entries(EXAMPLES).map(([name, link]) =>
    button(
      (words) => words.examples[name],
      () => openExample(link),
      "item",
    ),
  );
  const lessons = Object.keys(state.words.lessons).map((name, index) => {
    const open = () => whenLoaded(import("../lessons/card.js"), (card) => card.begin(name));
    return button((words) => `${index + 1}. ${words.lessons[name]}`, open, "item");
  });
  // The card follows the state by itself, once it has been fetched.
  watch(["lesson"], ({ lesson }) => lesson && whenLoaded(import("../lessons/card.js")));
  const opener = menuButton((words) => words.examplesMenu);
  opener.id = "examples";
  const root = dropdown(opener, [
    h(
      "div",
      {},
      h(
        "h2",
        {},
        say((words) => words.mazesHeading),
      ),
      ...examples,
    ),
    h(
      "div",
      {},
      h(
        "h2",
        {},
        say((words) => words.lessonsHeading),
      ),
      ...lessons,
    ),
  ]);
  root.classList.add("examples");
  return root;
}
