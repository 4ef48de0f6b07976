// The bar that drives the search: buttons, the scrubber and the speed.

import { h, setEnabled, setText } from "../dom.js";
import * as player from "../model/player.js";
import { takeBack } from "../model/walk.js";
import { shareLink } from "../share/menu.js";
import { state, update, watch } from "../store.js";
import { button, iconButton, named, plainButton, pressable, say } from "./controls.js";
import { watchReadably } from "./pace.js";
import { shortcutsMenu } from "./shortcuts.js";

/** @param {HTMLElement} root */
export function mountTransport(root) {
  const restart = iconButton(
    "restart",
    (words) => words.restart,
    () => player.seek(0),
  );
  const back = button(
    (words) => words.back,
    () => (state.walk ? takeBack() : player.stepBy(-1)),
  );
  const play = plainButton("", player.togglePlay, "primary");
  const step = button(
    (words) => words.step,
    () => player.stepBy(1),
  );
  const end = iconButton("end", (words) => words.end, player.jumpToEnd);
  const pick = button(
    (words) => words.runToCell,
    () => update({ picking: !state.picking }),
  );
  const jumps = [
    button((words) => words.nextCut, player.nextCut),
    named(
      button((words) => words.finishCall, player.finishCall),
      (words) => words.finishCallHint,
      ["title"],
    ),
    pressable(pick, ["picking"], ({ picking }) => picking),
  ];
  const position = h("span", { class: "position" });
  const more = iconButton(
    "more",
    (words) => words.moreControls,
    () => {
      more.setAttribute("aria-expanded", `${root.classList.toggle("expanded")}`);
    },
  );
  more.setAttribute("aria-expanded", "false");
  more.classList.add("more");

  const extras = [restart, ...jumps, end, position, speedChoice(), shortcutsMenu()];
  for (const extra of extras) extra.classList.add("extra");
  root.append(
    restart,
    back,
    play,
    step,
    ...jumps,
    end,
    scrubber(),
    more,
    ...extras.slice(-3),
    fullPageLink(),
  );

  watchReadably(
    ["moment", "extent", "walk", "words"],
    ({ moment, extent, playing, journey, walk, words }) => {
      const followed = player.followed();
      setText(play, playing || journey ? words.pause : words.play);
      setText(position, words.position(followed.moment.calls, followed.extent));
      setEnabled(restart, moment.step > 0);
      setEnabled(back, walk ? walk.length > 1 : moment.step > 0);
      for (const forward of [step, end]) setEnabled(forward, !player.hasEnded());
      for (const jump of jumps) setEnabled(jump, !extent.complete || moment.step < extent.steps);
    },
  );
}

function scrubber() {
  const oninput = () => player.seek(input.valueAsNumber, Boolean(state.heat));
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "range", min: 0, oninput });
  watchReadably(
    ["moment", "extent", "rivalExtent", "words"],
    ({ moment, extent, rivalExtent, playing, journey, words }) => {
      const last = Math.max(extent.steps, rivalExtent?.steps ?? 0, 1);
      const step = Math.min(player.clock(), last);
      input.max = `${last}`;
      input.value = `${step}`;
      input.style.setProperty("--done", `${(100 * step) / last}%`);
      if (!playing && !journey)
        input.setAttribute("aria-valuetext", words.position(moment.calls, extent));
    },
  );
  return named(input, (words) => words.scrubber);
}

function speedChoice() {
  const options = player.SPEEDS.map((speed) =>
    h(
      "option",
      { value: speed },
      say((words) => words.speedOf(speed)),
    ),
  );
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => update({ speed: Number(select.value) }) },
    ...options,
  );
  watch(["speed"], ({ speed }) => {
    select.value = `${speed}`;
  });
  return named(select, (words) => words.speed);
}

/** Only an embedded page shows it. */
function fullPageLink() {
  const link = h(
    "a",
    { class: "full-page", target: "_blank" },
    say((words) => words.fullPage),
  );
  watch(["moment", "playing", "embed"], ({ embed, playing, journey }) => {
    if (embed && !playing && !journey) link.href = shareLink({ step: player.clock() });
  });
  return link;
}
