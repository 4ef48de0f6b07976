export type {
  Budget,
  Cell,
  Counts,
  Reason,
  Rule,
  SearchEvent,
  SearchOptions,
  TempterError,
  Times,
  Verdict,
} from "./tempter.js";
export { count, judge, Search, solve, times } from "./tempter.js";
