// Printing figures.

/**
 * @param {string} title
 * @param {string[]} columns
 */
export function heading(title, ...columns) {
  console.log(`\n## ${title}\n`);
  row(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}

/** @param {(string | number)[]} cells */
export function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {number} milliseconds */
export function ms(milliseconds) {
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}
