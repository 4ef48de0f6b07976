"""The longest path from S to D by integer programming: HiGHS, with cuts that break loops.

Usage: highs_longest.py MAZE_FILE SECONDS. Prints the longest path found, the bound proven, and the
processor seconds that this took.
"""

import sys
import time
from pathlib import Path

import highspy
import networkx as nx

Cell = tuple[int, int]


def usable_grid(maze: list[str]) -> tuple[nx.Graph, set[Cell]]:
    """The maze without walls and dead ends, and its start and door."""
    grid = nx.grid_2d_graph(len(maze), len(maze[0]))
    grid.remove_nodes_from([(r, c) for r, c in grid if maze[r][c] == "X"])
    ends = {(r, c) for r, c in grid if maze[r][c] in "SD"}
    tied = grid.copy()
    tied.add_edge(*ends)
    return grid.subgraph(next(b for b in nx.biconnected_components(tied) if ends <= b)), ends


def splice(cover: nx.Graph) -> None:
    """Joins a loop to any neighbour that runs beside it along a unit square."""
    part = nx.utils.UnionFind()
    for piece in nx.connected_components(cover):
        part.union(*piece)
    for _ in range(3):
        for r, c in list(cover):
            a, b, d, e = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
            for p, q, u, v in ((a, b, d, e), (a, d, b, e)):
                if cover.has_edge(p, q) and cover.has_edge(u, v) and part[p] != part[u]:
                    cover.remove_edges_from([(p, q), (u, v)])
                    cover.add_edges_from([(p, u), (q, v)])
                    part.union(p, u)


def longest(maze: list[str], seconds: float) -> tuple[int, int]:
    """The longest path found, and the bound proven."""
    stop = time.process_time() + seconds
    grid, ends = usable_grid(maze)
    mip = highspy.Highs()
    mip.silent()
    mip.setOptionValue("threads", 1)
    mip.setOptionValue("mip_rel_gap", 0.0)
    # All paths have the same parity, so a gap below 2 is a proof.
    mip.setOptionValue("mip_abs_gap", 1.9)
    takes = {frozenset(edge): mip.addBinary(obj=-1) for edge in grid.edges}
    visits = {cell: mip.addBinary() for cell in grid if cell not in ends}
    for cell in grid:
        around = [takes[frozenset(edge)] for edge in grid.edges(cell)]
        mip.addConstr(sum(around) == 1 if cell in ends else sum(around) - 2 * visits[cell] == 0)
        for edge in around if cell not in ends else []:
            mip.addConstr(edge - visits[cell] <= 0)
    found, bound = 0, len(grid) - 1
    while found < bound and (left := stop - time.process_time()) > 0:
        mip.setOptionValue("time_limit", left)
        mip.run()
        if mip.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            break
        values = mip.getSolution().col_value
        cover = nx.Graph([tuple(edge) for edge, var in takes.items() if values[var.index] > 0.5])
        bound = cover.number_of_edges()
        splice(cover)
        for piece in nx.connected_components(cover):
            if ends <= piece:
                found = max(found, len(piece) - 1)
                continue
            nooks = {cell for cell in visits if sum(near in piece for near in grid[cell]) >= 3}
            for area in (piece, piece | nooks):
                leaving = sum(takes[frozenset(edge)] for edge in nx.edge_boundary(grid, area))
                for cell in sorted(area)[:: 1 + len(area) // 12]:
                    mip.addConstr(leaving - 2 * visits[cell] >= 0)
    return found, bound


if __name__ == "__main__":
    began = time.process_time()
    found, bound = longest(Path(sys.argv[1]).read_text().split(), float(sys.argv[2]))
    print(found, bound, time.process_time() - began)
