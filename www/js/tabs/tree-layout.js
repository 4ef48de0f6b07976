// Places the tree of calls. The branch that is still growing hangs straight down on the right, and
// what has finished is pushed to its left, so that the picture stays narrow at any depth.

/** @import { TreeNode } from "../../pkg/tempter.js" */

/** @typedef {TreeNode & { column: number, parent?: Placed }} Placed Columns count from the right. */

/**
 * @param {TreeNode[]} nodes In pre-order.
 * @returns {Placed[]}
 */
export function layOut(nodes) {
  /** @type {Map<number, Placed>} */
  const latestAt = new Map();
  /** @type {Map<Placed | undefined, Placed[]>} */
  const children = new Map();
  const placed = nodes.map((node) => {
    const parent = latestAt.get(node.second - 1);
    const item = { ...node, column: 0, parent };
    latestAt.set(node.second, item);
    children.set(parent, [item, ...(children.get(parent) ?? [])]);
    return item;
  });

  /** @type {Map<number, number>} The first column that is still free at each depth. */
  const free = new Map();
  /** @param {Placed} node */
  const place = (node) => {
    // A chain of last children stays in one column, clear of all that it passes.
    node.column = node.parent?.column ?? 0;
    for (let link = node; link; link = /** @type {Placed} */ (children.get(link)?.[0])) {
      node.column = Math.max(node.column, free.get(link.second) ?? 0);
    }
    free.set(node.second, node.column + 1);
    children.get(node)?.forEach(place);
  };
  children.get(undefined)?.forEach(place);
  return placed;
}
