// The workbench, in Simplified Chinese.

import { numberFormats, place } from "../numbers.js";

const { number } = numberFormats("zh");

/** @type {typeof import("../en/workbench.js").words} */
export const words = {
  sentences: (parts) => parts.join(""),

  variables: "变量",
  previousLine: "上一行",
  nextLine: "下一行",
  hint: "点一个值，回到写入它的那一行；点行号，运行到那一行。",
  tracing: "正在跟踪变量……",
  untraced: "程序在棋盘上运行之后，这里会显示它的变量。",
  pastTrace: "这次搜索太长，只跟踪了开头一段的变量。往回退就能看到。",
  globals: "全局变量",
  noValues: "还没有值。",
  onBoard: "画在棋盘上",
  putOnBoard: (name) => `把 ${name} 画在棋盘上`,
  moreCalls: (count) => `还有 ${number(count)} 层调用`,
  changed: "刚刚改变。",
  writtenAt: (line) => `由第 ${line} 行写入。`,
  holds: (name, cell, value) => `${name} 在 ${place(cell)} 的值是 ${value}。`,
  differences: {
    stale: "它有标记，却不在路径上。",
    unmarked: "它在路径上，却没有标记。",
    altered: "迷宫里这一格不是这样的。",
  },
  legend: (name) => `≠ 表示 ${name} 与实际情况不符。`,

  lineLead: (line) => `第 ${line} 行`,
  hasRun: (name) => (name ? `已执行（在 ${name} 中）。` : "已执行。"),
  truth: (outcome) => (outcome ? "真" : "假"),
  decided: (condition, outcome) => `${condition} 为${outcome ? "真" : "假"}。`,
  ended: "程序到此为止。",
  traceCut: "程序还在继续，但只跟踪到这里。",
  neverRuns: (line, isCut) =>
    `${isCut ? "在跟踪到的部分里" : "在这个迷宫上"}，第 ${line} 行没有执行。`,
  firstRun: (line) => `第 ${line} 行之后不再执行，这是它第一次执行。`,

  inputAndOutput: "输入与输出",
  input: "输入",
  placeholder: "键入或粘贴任意输入。",
  runOnInput: "用这份输入运行",
  failingInput: "出错的输入",
  sample: "样例",
  tooLong: (most) => `输入最多 ${number(most)} 个字符。`,
  running: "正在运行……",
  failed: "这次运行没有完成，请再试一次。",
  unbuilt: "这份代码无法编译，或不能在这里运行。点“运行”查看原因。",
  outdated: "这次运行之后，代码或输入改过了。",
  output: "输出",
  columns: { case: "数据", expected: "正确输出", printed: "你的输出" },
  caseName: (count) => `第 ${count} 组`,
  nothing: "没有输出",
  differs: "不一致",
  allRight: "输出完全正确。",
  differing: (count) => `有 ${number(count)} 行不一致。`,
  unsettled: "标着 ? 的几组，求解器没能算出答案。",
  noOutput: "程序没有任何输出。",
  unread: (line) => `从第 ${line} 行起不符合题目的输入格式，所以没有对应的正确输出。`,
  moreLines: (count) => `另有 ${number(count)} 行没有列出。`,
  standardError: "标准错误",
  printedSoFar: "在棋盘的迷宫上，到这一步的输出",
  nothingYet: "还没有输出。",
};
