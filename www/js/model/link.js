// The link format, which is the page's saved file. Old links must keep their meaning.

/** @import { Rule } from "../../pkg/tempter.js" */
/** @import { Maze } from "./maze.js" */
import { readMazes, readRules, Search } from "../../pkg/tempter.js";
import { fromRows, toRows } from "./maze.js";

/**
 * @typedef {object} Link
 * @property {Maze} maze
 * @property {number} t
 * @property {Rule[]} [rules]
 * @property {string} [order]
 * @property {number} [step]
 * @property {string} [tab]
 * @property {Rule[]} [rival]
 * @property {string} [lesson]
 * @property {string} [lang]
 * @property {boolean} [embed]
 */

/** What a link means where it does not say. */
export const DEFAULTS = /** @type {const} */ ({
  rules: "classic",
  order: "durl",
  tab: "code",
  rival: "none",
});

/** @param {string} hash */
export function linkKeys(hash) {
  return new URLSearchParams(hash.replace(/^#/, ""));
}

/**
 * @param {URLSearchParams} keys
 * @returns {Required<Omit<Link, "tab" | "lesson" | "lang" | "embed">>}
 * @throws If any part is damaged.
 */
export function readLink(keys) {
  const [entry, ...more] = readMazes(keys.get("maze") ?? "");
  const t = wholeNumber(keys.get("t")) ?? entry?.t;
  if (!entry || more.length > 0 || t === undefined) throw new Error("not one maze and its T");
  const rules = readRules(keys.get("rules") ?? DEFAULTS.rules);
  const order = (keys.get("order") ?? DEFAULTS.order).trim().toLowerCase();
  // The search is the judge of T and of the order.
  new Search(entry.text, t, { rules, order }).free();
  const rival = readRules(keys.get("rival") ?? DEFAULTS.rival);
  return {
    maze: fromRows(entry.text),
    t,
    rules,
    order,
    rival,
    step: wholeNumber(keys.get("step")) ?? 0,
  };
}

/**
 * The maze comes first and T always follows it, so a link never ends in a dot.
 * @param {Link} link
 */
export function writeLink({ maze, t, rules, order, step, tab, rival, lesson, lang, embed }) {
  const keys = {
    maze: toRows(maze, "/"),
    t: String(t),
    rules: rules && (rules.join(",") || "none"),
    order,
    step,
    tab: tab !== DEFAULTS.tab && tab,
    rival: tab === "race" && (rival?.join(",") || "none"),
    lesson,
    lang,
    embed: embed && 1,
  };
  const pairs = Object.entries(keys).filter(([, value]) => value);
  return `${location.href.split("#")[0]}#${pairs.map((pair) => pair.join("=")).join("&")}`;
}

/** @param {string | null} text */
function wholeNumber(text) {
  if (text === null) return undefined;
  if (!/^\d+$/.test(text)) throw new Error("not a whole number");
  return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
}
