// The puzzle by plain recursion, sharing nothing with the product.

const STEPS = { d: [1, 0], u: [-1, 0], r: [0, 1], l: [0, -1] };

/** Calls `visit` on entering each call of a search; it returns whether to go on from there. */
function walk(maze, visit, order = "durl") {
  const grid = maze.split(/[/\n]/).map((row) => [...row]);
  const row = grid.findIndex((cells) => cells.includes("S"));
  const trail = [];
  function enter(row, column) {
    const tile = grid[row][column];
    grid[row][column] = "X";
    trail.push([row, column]);
    for (const [down, right] of visit(trail, tile) ? [...order].map((way) => STEPS[way]) : []) {
      if ((grid[row + down]?.[column + right] ?? "X") !== "X") enter(row + down, column + right);
    }
    trail.pop();
    grid[row][column] = tile;
  }
  enter(row, grid[row].indexOf("S"));
}

/** The number of paths for each T that has any. */
export function pathCounts(maze) {
  const counts = new Map();
  walk(maze, ({ length }, tile) => {
    if (tile === "D") counts.set(length - 1, (counts.get(length - 1) ?? 0) + 1);
    return tile !== "D";
  });
  return counts;
}

export function works(maze, t) {
  let found = false;
  walk(maze, ({ length }, tile) => {
    found ||= tile === "D" && length === t + 1;
    return !found && tile !== "D" && length <= t;
  });
  return found;
}

/** The trail at each call of the search without rules. */
export function plainCalls(maze, t, order) {
  const calls = [];
  let found = false;
  const visit = (trail, tile) => {
    if (found) return false;
    calls.push([...trail]);
    found = tile === "D" && trail.length === t + 1;
    return !found && trail.length <= t + 1;
  };
  walk(maze, visit, order);
  return calls;
}

export function casesOf(input) {
  const cases = input.matchAll(/^\d+ \d+ (\d+)\n([.XSD\n]+)/gm);
  return [...cases].map(([, t, rows]) => ({ maze: rows.trim(), t: Number(t) }));
}
