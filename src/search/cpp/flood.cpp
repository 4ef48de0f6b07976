// What the dog can still get to: tiles of its own colour and of the other, and the door.
struct Flood { int own, other, stepsToDoor; };

Flood flood(Cell dog) {
  Flood found{0, 0, -1};
  std::vector<int> steps(rows * columns, 0);
  std::vector<Cell> queue{dog};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    Cell at = queue[head];
    int nextSteps = steps[at.row * columns + at.column] + 1;
    for (Cell step : {DOWN, UP, RIGHT, LEFT}) {
      Cell next = at + step;
      if (!isFree(next) || steps[next.row * columns + next.column]) continue;
      steps[next.row * columns + next.column] = nextSteps;
      ++(nextSteps % 2 ? found.other : found.own);
      if (next == door) found.stepsToDoor = nextSteps;  // no path goes on from the door
      else queue.push_back(next);
    }
  }
  return found;
}
