// The lessons: a maze, the figures that its sentences quote, and things to try.

/** @import { Rule } from "../../pkg/tempter.js" */
/** @import { Maze } from "../model/maze.js" */
import { readRules, Search, times } from "../../pkg/tempter.js";
import { edit } from "../model/editor.js";
import { openExample } from "../model/examples.js";
import { linkKeys, readLink } from "../model/link.js";
import { fromRows, toRows } from "../model/maze.js";
import { hasEnded, jumpToEnd, nextCutBy, seek, togglePlay } from "../model/player.js";
import { state, update } from "../store.js";
import { mention } from "../ui/notice.js";

/**
 * @typedef {object} Lesson
 * @property {string} link
 * @property {Rule} [rule] The rule that it is about, which its link leaves off.
 * @property {"tree" | "text"} [tab]
 * @property {Record<string, () => void>} tries By the name of each one's label.
 */

/**
 * @typedef {object} Figures
 * @property {number} t
 * @property {number[]} working Every T that works.
 * @property {number} before The calls that the search makes as the lesson opens.
 * @property {number} after The calls with the lesson's rule as well.
 * @property {number} tiles
 */

const OPEN_FIVE = "S..../...../...../...../....D";

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  exactly: {
    link: "maze=S.D./.XX./....&t=4&rules=none",
    tries: { play, openDetour: () => edit({ maze: fromRows("S.D./..../....") }) },
  },
  backtracking: {
    link: "maze=S..X/.X../.X.D&t=5&rules=none",
    tab: "tree",
    tries: { play, walk: () => update({ tool: "walk" }) },
  },
  parity: aboutRule("parity", `maze=${OPEN_FIVE}&t=15&rules=none`),
  distance: aboutRule(
    "distance",
    "maze=D....../......./......./......./....S../......./.......&t=10",
  ),
  door: aboutRule("door", "maze=S...../D...../....../....../......&t=11"),
  room: aboutRule("room", `maze=${OPEN_FIVE}&t=26`),
  reach: aboutRule(
    "reach",
    "maze=S...../.XXXXD/.....X/....../....../......&t=16&rules=parity,distance,door,room",
  ),
  colours: aboutRule(
    "colours",
    "maze=.S.../...../...../...../...D.&t=24&rules=parity,distance,door,room",
  ),
  gap: {
    link: "maze=SD./.X./...&t=5&rules=parity,distance,room",
    tries: { play, walk: () => update({ tool: "walk" }) },
  },
  getchar: { link: "maze=S.X./..X./...D&t=5", tries: { check: () => update({ tab: "check" }) } },
};

/** @param {string} name */
export function openLesson(name) {
  const { link, tab = "code" } = LESSONS[name];
  openExample(link);
  update({ lesson: name, tab });
}

/**
 * @param {Lesson} lesson
 * @returns {Figures}
 */
export function measure({ link, rule }) {
  const { maze, t, rules } = readLink(linkKeys(link));
  const text = toRows(maze);
  /** @param {Rule[]} switchedOn */
  const calls = (switchedOn) => {
    const search = new Search(text, t, { rules: switchedOn });
    search.run(Infinity);
    const made = search.calls;
    search.free();
    return made;
  };
  const tiles = maze.cells.replace(/[XS]/g, "").length;
  return {
    t,
    tiles,
    working: times(text).yes,
    before: calls(rules),
    after: rule ? calls([...rules, rule]) : 0,
  };
}

/**
 * The rows that a program gets when it reads one character a cell, straight after the header.
 * @param {Maze} maze
 */
export function misread(maze) {
  return toRows({ ...maze, cells: `↵${toRows(maze, "↵")}` });
}

/**
 * @param {Rule} rule
 * @param {string} link
 * @returns {Lesson}
 */
function aboutRule(rule, link) {
  const others = () => state.rules.filter((other) => other !== rule);
  const without = () => {
    update({ rules: others() });
    jumpToEnd();
  };
  const withRule = () => {
    update({ rules: readRules([...others(), rule].join()) });
    seek(0);
    nextCutBy([rule]);
    if (hasEnded()) mention((words) => words.neverCuts(words.rules[rule].name));
  };
  return { link, rule, tries: { without, withRule } };
}

function play() {
  seek(0);
  togglePlay();
}
