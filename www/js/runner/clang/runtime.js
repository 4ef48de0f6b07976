// The probes themselves, in LLVM IR so that they are inlined. They count in the program's own
// memory and leave it for JavaScript only when the fuel runs out, or while a trace is wanted.

import { PAGE_BITS, PAGES, pointer, STACK_TOP, State, word } from "./addresses.js";
import { BYTES_PER_FUEL } from "./fuel.js";

/** No path in a maze of the judge is a fiftieth as long, and every browser's stack holds it. */
const MOST_DEPTH = 2000;
/** That of Linux. Windows gives less. */
const MOST_STACK_BYTES = 8 << 20;

/** The place that `refuel` is told, if it is not the number of a loop. */
export const Place = { line: -1, library: -2 };

/** The functions that JavaScript provides, and how many numbers each takes. */
const IMPORTS = {
  ...{ refuel: 1, sank: 1, misused: 0, overran: 4, touched: 2, usedGarbage: 1, shifted: 2 },
  ...{ unsynced: 0, streamed: 1, entered: 1, left: 3 },
  ...{ declared: 2, destroyed: 1, unwound: 1, allocated: 2, freed: 1 },
  ...{ stored: 2, loaded: 2, loadedBit: 3, sought: 4, decided: 2 },
};
/** These are called whenever a flag is set, and need no probe of their own. */
const FLAGGED = /** @type {const} */ ([
  ...["usedGarbage", "declared", "destroyed", "unwound", "allocated", "freed"],
  ...["stored", "loaded", "loadedBit", "sought"],
]);

/** @type {(name: string, address: string, amount: string | number) => string} */
const add = (name, address, amount) => `
  %${name}.old = load i32, ${address}
  %${name} = add i32 %${name}.old, ${amount}
  store i32 %${name}, ${address}`;

/** @type {(index: number) => string} */
const ifSet = (index) => `
  %flag = load i32, ${word(index)}
  %wanted = icmp ne i32 %flag, 0`;

const BURN = `${add("fuel", word(State.fuel), "%change")}
  %wanted = icmp slt i32 %fuel, 0`;

const UNTOUCHED = `%page = lshr i32 %address, ${PAGE_BITS}
  %entry = getelementptr i8, ${pointer(PAGES)}, i32 %page
  %mark = load i8, ptr %entry`;

/** Each probe's signature, the body that computes `%wanted`, and the call to make if that is true. */
const PROBES = [
  [
    "line(i32 %line, i32 %change, i32 %place)",
    `store i32 %line, ${word(State.line)}${BURN}`,
    "refuel(i32 %place)",
  ],
  ["work(i32 %change)", BURN, `refuel(i32 ${Place.library})`],
  [
    "descend(i32 %routine)",
    `%top = call ptr @llvm.stacksave.p0()
     %address = ptrtoint ptr %top to i32
     %old = load i32, ${word(State.lowest)}
     %isLower = icmp ult i32 %address, %old
     %lowest = select i1 %isLower, i32 %address, i32 %old
     store i32 %lowest, ${word(State.lowest)}
     ${add("depth", word(State.depth), 1)}
     %isDeep = icmp sgt i32 %depth, ${MOST_DEPTH}
     %isFull = icmp slt i32 %address, ${STACK_TOP - MOST_STACK_BYTES}
     %wanted = or i1 %isDeep, %isFull`,
    "sank(i32 %routine)",
  ],
  [
    "enter(i32 %routine, ptr %counter)",
    add("count", "ptr %counter", 1) + ifSet(State.tracing),
    "entered(i32 %routine)",
  ],
  [
    "leave(i32 %routine, i32 %line, i32 %value, i32 %caller)",
    `store i32 %caller, ${word(State.line)}
     ${add("depth", word(State.depth), -1)}${ifSet(State.tracing)}`,
    "left(i32 %routine, i32 %line, i32 %value)",
  ],
  ["use()", ifSet(State.fellOff), "misused()"],
  [
    "index(i32 %site, i32 %index, i32 %size, i32 %address)",
    "%wanted = icmp uge i32 %index, %size",
    "overran(i32 %site, i32 %index, i32 %size, i32 %address)",
  ],
  ["shift(i1 %wanted, i32 %site, i32 %by)", "", "shifted(i32 %site, i32 %by)"],
  [
    "decide(i1 %wanted, i32 %branch, ptr %ways, i1 %isFalse)",
    `%way = zext i1 %isFalse to i32
     %entry = getelementptr i8, ptr %ways, i32 %way
     store i8 1, ptr %entry`,
    "decided(i32 %branch, i32 %way)",
  ],
  [
    "touch(ptr %place)",
    `%address = ptrtoint ptr %place to i32
     ${UNTOUCHED}
     %wanted = icmp eq i8 %mark, 0`,
    "touched(i32 %address, i32 1)",
  ],
  [
    "sweep(ptr %place, i32 %size)",
    `%address = ptrtoint ptr %place to i32
     %cost = udiv i32 %size, ${BYTES_PER_FUEL}
     %change = sub i32 0, %cost
     ${add("fuel", word(State.fuel), "%change")}
     ${UNTOUCHED}
     %isNew = icmp eq i8 %mark, 0
     %isLong = icmp ugt i32 %size, ${1 << PAGE_BITS}
     %wanted = or i1 %isNew, %isLong`,
    "touched(i32 %address, i32 %size)",
  ],
  ...FLAGGED.map((name) => {
    const count = IMPORTS[/** @type {keyof typeof IMPORTS} */ (name)];
    const words = Array.from({ length: count }, (_, at) => `i32 %word${at}`);
    return [`${name}(i1 %wanted, ${words})`, "", `${name}(${words})`];
  }),
];

/** @param {string[]} probe */
const define = ([signature, body, call]) => `
define internal void @probe.${signature} alwaysinline {
  ${body}
  br i1 %wanted, label %report, label %done
report:
  call void @host.${call}
  br label %done
done:
  ret void
}`;

export const RUNTIME = [
  ...Object.entries(IMPORTS).map(
    ([name, count]) =>
      `declare void @host.${name}(${Array(count).fill("i32")}) cold ` +
      `"wasm-import-module"="probe" "wasm-import-name"="${name}"`,
  ),
  ...PROBES.map(define),
  `define internal i32 @probe.length(ptr %text) {
   start:
     br label %next
   next:
     %length = phi i32 [0, %start], [%longer, %next]
     %at = getelementptr i8, ptr %text, i32 %length
     %byte = load i8, ptr %at
     %longer = add i32 %length, 1
     %ends = icmp eq i8 %byte, 0
     br i1 %ends, label %done, label %next
   done:
     ret i32 %length
   }`,
].join("\n");
