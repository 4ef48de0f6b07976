// What the examiner has seen in a run, in Simplified Chinese.

/** @import { Illegal, Overrun } from "../../../pkg/examiner.js" */
/** @import * as English from "../en/program-faults.js" */
/** @typedef {English.Facts} Facts */
import { place } from "../numbers.js";
import { exceptions } from "./program-errors.js";

/** @type {Record<string, string>} */
export const DIRECTIONS = { d: "下", u: "上", r: "右", l: "左" };
const MOST_TURNS_NAMED = 3;

/** @param {{ line?: number }} facts */
const it = ({ line }) => (line ? `第 ${line} 行` : "程序");
/** @param {{ line?: number }} facts */
const at = ({ line }) => (line ? `（第 ${line} 行）` : "");
/** @param {Facts} facts */
const goal = ({ fromDoor }) => (fromDoor ? "起点" : "门");
/** @param {Facts} facts */
const now = ({ cell, second, t }) =>
  `第 ${second} 秒，小狗在 ${place(cell)}，还剩 ${t - second} 秒。`;
/** @param {Facts} f */
const openWay = (f) =>
  f.turns.length > 0 && f.turns.length <= MOST_TURNS_NAMED
    ? `${f.turns.map((turn) => `向${DIRECTIONS[turn]}`).join("、再")}走就能准时到${goal(f)}`
    : `沿虚线走就能准时到${goal(f)}`;
/** @param {Overrun} overrun */
const outside = ({ name, index, size, writes }) =>
  `${writes ? "写" : "读"}了数组${name ? ` ${name} ` : ""}的下标 ${index}，而它${size > 0 ? `的下标只能是 0 到 ${size - 1}` : "是空的"}`;
/** @param {string} letter */
const shown = (letter) =>
  ({ "\n": "换行符", "\r": "换行符", " ": "空格" })[letter] ?? `“${letter}”`;

/** @type {Record<Illegal, [what: string, remedy?: string]>} */
const ILLEGAL = {
  "off-board": ["走出了迷宫", "每一步都不能越界。"],
  wall: ["走进了墙里", "每一步都要避开墙。"],
  sunk: ["踩上了已经塌掉的格子", "路径上的每一格都要标记，出发的那格也不例外。"],
  "no-neighbour": ["跳到了不相邻的格子"],
};

/** @type {typeof English.sightings} */
export const sightings = {
  "no-search": (f) => ({
    what: "程序没搜索就判了 NO",
    seen: `${openWay(f)}，可 ${f.name} 一次也没有被调用。`,
  }),
  "wrong-start": (f) => ({
    what: "搜索的起点不对",
    seen: `它从 ${place(f.cell)} 出发，那里不是 ${f.fromDoor ? "D" : "S"}。`,
  }),
  "gives-up": (f) => ({
    what: `明明有路，搜索却回头了${at(f)}`,
    seen: `${now(f)}${openWay(f)}，可搜索在这里一步也没有走。`,
  }),
  "skips-way": (f) => ({
    what: "搜索漏掉了走得通的一步",
    seen: `${now(f)}${openWay(f)}，可搜索在这里只走了别的方向。`,
  }),
  "last-step": (f) => ({
    what: `搜索没有迈出到${goal(f)}的最后一步`,
    seen: `${now(f)}${openWay(f)}，可搜索回头了${at(f)}。`,
  }),
  "never-goes": (f) => ({
    what: `没见到搜索向${DIRECTIONS[f.towards]}走过`,
    cause: `搜索从不向${DIRECTIONS[f.towards]}走`,
    seen: `${now(f)}${openWay(f)}，可在跟踪过的运行里，没有一步是向${DIRECTIONS[f.towards]}的。`,
    remedy: "四个方向都要试到。",
  }),
  "stale-mark": (f) => ({
    what: `${it(f)}碰到了旧标记`,
    cause: `第 ${f.other} 行做的标记没有撤销`,
    seen: `${now(f)}${it(f)}读 ${f.name} 在 ${place(f.to)} 的值时，那里还留着第 ${f.other} 行在一条已放弃的路径上写下的内容。${openWay(f)}。`,
    remedy: "回溯时，要把这一步做过的事撤销。",
  }),
  "missed-arrival": (f) => ({
    what: "走通了，却没有输出 YES",
    seen: `小狗恰好在第 ${f.t} 秒到了${goal(f)}，程序却输出了 NO。`,
    remedy: "既要认出成功，也要把结果一层层传出去。",
  }),
  "illegal-step": (f) => ({
    what: `${it(f)}${ILLEGAL[f.reason][0]}`,
    seen: `程序认定的那条路从 ${place(f.cell)} 走到了 ${place(f.to)}。`,
    remedy: ILLEGAL[f.reason][1],
  }),
  "wrong-second": (f) => ({
    what: `${it(f)}在错误的时刻判定成功`,
    seen: `小狗第 ${f.second} 秒到${goal(f)}，但门只在第 ${f.t} 秒打开。`,
    remedy: "位置和时间都对，才算成功。",
  }),
  "false-success": (f) => ({
    what: `还没到${goal(f)}，${it(f)}就判定成功`,
    seen: `第 ${f.second} 秒小狗在 ${place(f.cell)}，程序却当作已经逃脱。`,
    remedy: "位置和时间都对，才算成功。",
  }),
  misread: (f) => ({
    what: "内存里的迷宫和输入不一样",
    cause: "迷宫读错了",
    seen: `${place(f.to)} 是“${f.expected}”，可${it(f)}${f.text ? `执行后，${f.name} 里存的是${shown(f.text)}` : `没有把它存进 ${f.name}`}。`,
    remedy: "输入有 N 行，每行 M 格，换行符不算格子。",
  }),
  leftover: (f) => ({
    what: "这组数据跟在别的数据后面才出错",
    cause: f.name ? `变量 ${f.name} 还留着上一组数据的内容` : "用到了上一组数据的残留",
    seen: "单独跑这个迷宫是对的，跟在前面的数据后面就错了。",
    remedy: "每组数据都要从干净的状态开始。",
  }),
  "one-case": (f) => ({
    what: "程序输出第一个答案后就结束了",
    seen: `只有${it(f)}读 N、M、T，而且只读了一次。`,
    remedy: "一份输入里有多组数据，直到 0 0 0 为止。",
  }),
  "no-answer": () => ({
    what: "有一组数据没有答案",
    seen: "程序结束时，输出的答案比数据的组数少。",
    remedy: "每组数据都要输出一行 YES 或 NO。",
  }),
  "extra-answer": (f) => ({
    what: `${it(f)}多输出了一个答案`,
    seen: "每组数据只输出一行，结尾的 0 0 0 不用回答。",
  }),
  "stray-output": (f) => ({
    what: `${it(f)}输出了答案以外的内容`,
    seen: `输出里有${f.text.trim() ? `一行“${f.text}”` : "一个空行"}。评测机只认 YES 或 NO，每组数据一行。`,
  }),
  "local-copy": (f) => ({
    what: `${it(f)}赋值的 ${f.name} 是局部变量`,
    seen: `函数外面还有一个 ${f.name}，这一行改不到它。`,
    remedy: "在 Python 里，函数中被赋值的名字默认只属于这个函数。",
  }),
  "shared-rows": (f) => ({
    what: `列表 ${f.name} 的各行一起变了`,
    cause: `列表 ${f.name} 的各行其实是同一个列表`,
    seen: `${it(f)}只给一个元素赋值，好几行的这一列却都变了。`,
    remedy: "每一行都要有自己的列表。",
  }),
  swallowed: (f) => ({
    what: `第 ${f.other} 行的 except 吞掉了一个错误`,
    seen: `它捕获了${it(f)}抛出的 ${f.name}${f.text ? `（“${f.text}”）` : ""}。`,
  }),
  "dead-parity": (f) => ({
    what: "在奇偶性就能排除的迷宫上超时了",
    cause: `${it(f)}的奇偶剪枝没有剪掉这次搜索`,
    seen: `T 和 S 到 D 的距离奇偶性不同。${it(f)}虽然判断了奇偶，搜索还是超时了。`,
    remedy: "绕路多走的步数一定是偶数。",
  }),
  "wrong-parity": () => ({
    what: "在奇偶性就能排除的迷宫上超时了",
    cause: "搜索缺少剪枝",
    seen: "T 和 S 到 D 的距离奇偶性不同，不用搜索就知道答案是 NO。",
  }),
  slow: () => ({
    what: "搜索没做完，时间就用完了",
    cause: "搜索缺少剪枝",
    seen: "评测机给的 1 秒用完时，它还在搜索。",
  }),
};

/** @type {typeof English.stops} */
export const stops = {
  "time-limit": (f) =>
    f.endless
      ? {
          what: `${it(f)}陷入了死循环`,
          seen: "循环回到了和之前完全相同的状态。",
          remedy: "循环的每一轮都要离结束更近一步。",
        }
      : { what: `时间用完了${at(f)}`, seen: "当时程序还在运行。" },
  "output-limit": (f) => ({
    what: `${it(f)}输出得太多了`,
    seen: "被终止时它还在输出。每组数据只要一行。",
  }),
  "bad-index": (f) => ({
    what: `${it(f)}数组越界`,
    seen: `这里${outside(f)}。${f.loop ? "GCC 开 -O2 时假定下标不会越界，于是把循环的结束条件优化掉了。" : ""}${f.hits ? `用 GCC 编译时，这会改写变量 ${f.hits}，程序因此出错。` : ""}`,
    remedy:
      f.loop || f.hits
        ? "遍历数组的循环，到最后一个下标就要停。"
        : "数组要放得下最大的迷宫，别忘了边框和字符串结尾的 \\0。",
  }),
  "missing-return": (f) => ({
    what: `函数${f.name ? ` ${f.name} ` : ""}没有 return 就结束了${at(f)}`,
    seen: "它应当返回一个值，这条分支却没有返回，后果无法预料。",
    remedy: "函数的每条分支都要有返回值。",
  }),
  "endless-recursion": (f) => ({
    what: `函数${f.name ? ` ${f.name} ` : ""}递归太深${at(f)}`,
    seen: "调用越来越深，直到栈溢出。",
  }),
  "large-locals": (f) => ({
    what: `函数 ${f.name} 里的局部数组太大${at(f)}`,
    seen: "栈会溢出。请把数组开小一些，或者改成全局数组。",
  }),
  uninitialised: (f) => ({
    what: `${it(f)}用了还没赋值的 ${f.name}`,
    seen: "这个变量里的垃圾值一变，输出就跟着变。",
    remedy: "局部变量在赋值之前，里面是垃圾值。",
  }),
  "wide-shift": (f) => ({
    what: `${it(f)}把 ${f.bits} 位的整数移了 ${f.by} 位`,
    seen: `只有移 0 到 ${f.bits - 1} 位，结果才是确定的。`,
    remedy: "状态压缩时，最大迷宫的每一格都要有自己的一位。",
  }),
  exception: (f) => ({
    what: `${it(f)}抛出了 ${f.name}`,
    seen: f.code ? exceptions[f.code](f) : "",
  }),
  exit: (f) => ({
    what: `程序以返回值 ${f.status} 退出${at(f)}`,
    seen: "返回值不是 0，评测机就会判运行错误。",
  }),
  "division-by-zero": (f) => ({ what: `${it(f)}除以了 0`, seen: "/ 或 % 右边的值是 0。" }),
  "bad-memory": (f) => ({
    what: `${it(f)}访问了非法内存`,
    seen: "评测机会报 ACCESS_VIOLATION。",
  }),
  "out-of-memory": (f) => ({ what: `${it(f)}耗尽了内存`, seen: "评测机只给 32 MB。" }),
  abort: (f) => ({ what: `程序异常终止${at(f)}`, seen: "断言失败了，或者标准库报了错。" }),
  unsupported: (f) => ({
    what: `${it(f)}无法在这个页面里运行`,
    seen: `它用到了${unsupported[f.what](f)}。`,
  }),
};

/** @type {Record<string, string>} */
const REFUSED = {
  gets: 'C++ 已经删除了 gets。请改用 scanf("%s", …) 或 cin 读入一行迷宫，哪个评测机都支持。',
  "bool++": "C++ 已经不允许对 bool 用 ++，直接赋值为 true 即可。",
  "#define": "这个宏会连它后面的头文件一起替换。请把它移到所有 #include 之后。",
  "throw()": "C++ 已经不允许在函数头里写 throw(…)，删掉即可。",
  "{narrowing}": "花括号里有个数超出了它的类型能表示的范围。",
  "{.order}": "花括号里的成员必须按结构体中声明的顺序来写。",
};

/** @type {typeof English.slips} */
export const slips = {
  "reads-file": (f) => ({
    what: `${it(f)}在读文件`,
    seen: "评测机上没有这个文件，数据是从标准输入给的。",
  }),
  "writes-file": (f) => ({ what: `${it(f)}在写文件`, seen: "评测机只看标准输出。" }),
  "missing-header": (f) => ({
    what: `${it(f)}用了${f.name ? ` ${f.name}` : "库函数"}，却没有包含它的头文件`,
    seen: "不包含头文件，评测机的编译器就不认识这个名字。",
  }),
  "name-clash": (f) => ({
    what: `名字 ${f.name} 已被占用${at(f)}`,
    seen: "程序包含的头文件里也有这个名字，评测机的编译器会报错。",
  }),
  refused: (f) => ({
    what: `${it(f)}在新版 g++ 下无法编译`,
    seen: REFUSED[f.name ?? ""],
  }),
  "no-break-space": (f) => ({
    what: `${it(f)}有特殊的空格`,
    seen: "它看着和普通空格一样，评测机却不认。从网页复制，或用中文输入法，都会带来这种空格。",
  }),
  "mixed-input": (f) => ({
    what: `${it(f)}混用了 C 和 C++ 的输入`,
    seen: "sync_with_stdio(false) 之后，两边各自预读，会抢走对方的数据。",
  }),
  "mixed-output": (f) => ({
    what: `${it(f)}混用了 C 和 C++ 的输出`,
    seen: "sync_with_stdio(false) 之后，两边输出的先后顺序可能错乱。",
  }),
  "debug-print": (f) => ({
    what: `${it(f)}输出了答案以外的内容`,
    seen: "评测机只认 YES 和 NO。提交前请删掉它，或者改为输出到标准错误。",
  }),
  "memory-limit": (f) => ({
    what: `程序用的内存超过了 32 MB${at(f)}`,
    seen: "这超出了评测机的限制。",
  }),
};

/** @type {typeof English.unsupported} */
export const unsupported = {
  exceptions: () => "标准库抛出的或没有被捕获的 C++ 异常",
  threads: () => "多线程",
  assembly: () => "汇编代码或处理器专用指令",
  "gnu-library": ({ name }) => ` GCC 独有的库${name ? `（${name}）` : ""}`,
  "nested-function": () => "嵌套定义的函数",
  module: ({ name }) => `这里没有的模块${name ? ` ${name}` : ""}`,
  system: () => "操作系统的功能",
  nesting: () => "超出浏览器限制的嵌套层数",
};

/** @param {Overrun} overrun */
export const overrun = (overrun) => `这里${outside(overrun)}。这次碰巧没出错。`;
