// The lessons in Simplified Chinese.

/** @import { Figures } from "../lessons/lessons.js" */
/** @import { LessonWords } from "./en-lessons.js" */
import { numberFormats } from "./numbers.js";

const { number } = numberFormats("zh-CN");
/** @param {Figures} figures */
const saving = ({ before, after }) =>
  `不加这条剪枝需要 ${number(before)} 次调用，加上只需 ${number(after)} 次。`;

/** @type {LessonWords} */
export const words = {
  texts: {
    exactly: ({ t, working }) => [
      `门只有 ${working[0]} 步远，第 ${t} 秒才开，答案却是 NO。小狗不能等，每一秒都得踩一个新格子。这里只有 T = ${working.join("、")} 可行。`,
      "所以求最短路（BFS）解决不了这道题。把墙拆掉试试：最短路没变，答案却变了。",
    ],
    backtracking: ({ before }) => [
      "每走一步就是一次调用。return false 并不结束搜索：它只是回到上一层调用，由上一层恢复格子，再试下一个方向。这就是回溯。",
      `看小狗怎样走进死胡同又退出来。这 ${before} 次调用会在“搜索树”里长成一棵树。`,
    ],
    parity: (figures) => [
      `把迷宫像棋盘一样染色，每走一步颜色就变。门和起点同色，所以不管怎么绕，步数都是偶数，而 T = ${figures.t} 是奇数。${saving(figures)}`,
      "每走一步，剩余时间和距离都变化 1，所以判断结果一路不变：要么第一次调用就剪掉，要么永远不剪。把 T 加 1 试试。",
    ],
    distance: (figures) => [
      `搜索先向下走，离门越来越远，早就赶不回来了还在继续。剩下几秒，小狗就只能走到几步以内的菱形。${saving(figures)}`,
    ],
    door: (figures) => [
      `第一步就踩到了门，门随即塌掉。经典搜索没察觉，还把之后的每种走法都试了一遍。${saving(figures)}`,
    ],
    room: (figures) => [
      `每秒用掉一个格子，${figures.tiles} 个格子撑不了 ${figures.t} 秒。搜索却要把所有走法试完才知道。${saving(figures)}`,
      "和奇偶剪枝一样，它要么第一次调用就剪掉，要么永远不剪。",
    ],
    reach: (figures) => [
      `只向下走一步，小狗就被自己的脚印和门隔开了。从小狗的位置做一次洪水填充：淹不到门，或者淹到的格子不够，就不必再搜。${saving(figures)}`,
    ],
    colours: (figures) => [
      `格子总数刚好够走 ${figures.t} 秒。可是路径必须深浅交替，有一种颜色会先用完。${saving(figures)}`,
    ],
    gap: ({ t, working }) => [
      `T = ${t} 奇偶性对，距离够近，格子也够多，可是只有 T = ${working.join("、")} 可行。`,
      "剪枝只能证明 NO，通过所有剪枝却什么也证明不了。要证明 YES，只能找到一条路。",
    ],
    getchar: () => [
      `getchar 和 scanf("%c") 会把换行符 ↵ 当成一个格子，于是每行多错开一格，最后几格根本没读到。请用 "%s" 整行读，或用 " %c" 逐格读。在棋盘上画几笔看看。`,
    ],
  },
  tries: {
    play: "看搜索过程",
    walk: "自己走走看",
    openDetour: "把墙拆掉",
    without: "关掉它跑一遍",
    withRule: "看它第一次剪枝",
    check: "检查我的读入",
  },
  strayed: "迷宫或 T 已经和本课不同了。",
  restore: "恢复",
  written: "输入",
  read: "程序读到的",
};
