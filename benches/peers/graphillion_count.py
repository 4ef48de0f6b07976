"""Counts the paths between opposite corners of an open grid with Graphillion.

Usage: graphillion_count.py SIDE. Prints the total, the processor seconds that it took, and the
seconds that it took to split it by length as well.
"""

import sys
import time

import networkx as nx
from graphillion import GraphSet

if __name__ == "__main__":
    side = int(sys.argv[1])
    began = time.process_time()
    GraphSet.set_universe(list(nx.grid_2d_graph(side, side).edges))
    paths = GraphSet.paths((0, 0), (side - 1, side - 1))
    total = paths.len()
    for_total = time.process_time() - began
    by_length = [paths.graph_size(t).len() for t in range(2 * side - 2, side * side, 2)]
    assert sum(by_length) == total
    print(total, for_total, time.process_time() - began)
