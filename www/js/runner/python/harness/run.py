"""One run of a program, within its limits."""

import errno
import os
import random
import sys
import threading
from itertools import chain, count, repeat
from operator import length_hint
from typing import ClassVar, NoReturn, NotRequired, TypedDict

from . import Record
from .branches import DECIDE, WAYS, Ways
from .cycles import CycleFinder
from .executable import Executable
from .probes import CAUGHT, COUNT, LAP, TICK
from .process import USUAL_DEPTH, begin_process, end_process
from .stops import current_line, current_places, described, endless_recursion, places, stop_for
from .streams import BUFFER, Streams

TICKS_A_SECOND = 4_000_000
"""About what CPython manages on a judge. Fuel, unlike a clock, gives every machine one verdict."""
DEPTH_THROUGH_C = 200
"""A call by way of C takes the browser's own small stack. Plain calls take only memory."""
CHANCY_MODULES = {"random", "time"}


class Limits(TypedDict):
    seconds: float
    output: int
    events: NotRequired[int]
    callsOnly: NotRequired[bool]
    variant: NotRequired[int]
    watched: NotRequired[bool]


class Halt(BaseException):
    """Unwinds a program that has met a limit. Catching it gains nothing: the result is settled."""


class Run:
    current: ClassVar["Run"]
    reads_ahead = True

    def __init__(self, executable: Executable, limits: Limits, lines: int) -> None:
        Run.current = self
        self.executable, self.limits = executable, limits
        # A program may call itself for each of the input's lines, on top of its search.
        self.deepest = lines + (DEPTH_THROUGH_C if executable.recurses_through_c else USUAL_DEPTH)
        self.ticks = round(limits["seconds"] * TICKS_A_SECOND)
        self.fuel = repeat(True, self.ticks)
        self.counters = {name: count() for name in executable.functions}
        self.ways = Ways()
        self.output = bytearray()
        self.flushed = 0
        self.is_watched = limits.get("watched", False)
        self.errors: list[Record] = []
        self.error_room = limits["output"] if self.is_watched else 0
        self.slips: dict[tuple[str, int], Record] = {}
        self.swallowed: dict[int, Record] = {}
        self.stop: Record | None = None
        self.settled: Record | None = None
        """What had been done when the program was halted."""
        self.cycles: CycleFinder | None = None

    def probes(self) -> Record:
        # Iterators, because a call of one costs a fraction of a call of a Python function.
        return {
            TICK: chain(self.fuel, iter(lambda: self.overtime(is_lap=False), None)).__next__,
            LAP: chain(self.fuel, iter(lambda: self.overtime(is_lap=True), None)).__next__,
            **{COUNT + name: counter.__next__ for name, counter in self.counters.items()},
            CAUGHT: self.on_caught,
            WAYS: self.ways,
            DECIDE: self.ways.decide,
        }

    def perform(self) -> Record:
        streams = Streams(self.write, self.complain, self.on_flush, self.on_open, self.reads_ahead)
        names, builtins = begin_process(streams, self.deepest, self.run_thread, self.exit_at_once)
        builtins.update(self.probes())
        if "variant" in self.limits:
            builtins["TEMPTER_VARIANT"] = self.limits["variant"]
        if "random" in self.executable.modules:
            random.seed(0)
        try:
            self.execute(names)
        except BaseException as error:  # noqa: BLE001 (whatever ends it is the result)
            self.end_with(error)
        self.cycles = None
        end_process(names)
        if not self.output:
            self.output = streams.filed[: self.limits["output"]]
        return self.result()

    def execute(self, names: Record) -> None:
        exec(self.executable.code, names)  # noqa: S102 (running it is the point)

    def end_with(self, error: BaseException) -> None:
        if not self.settled:
            self.stop = stop_for(error, self.executable.code)

    def salvage(self, stop: Record) -> Record:
        """With no frame of the program's left it had ended, and only the clearing up has failed."""
        if (stack := current_places()) and not self.settled:
            if stop["kind"] != "endless-recursion":
                self.stop = stop | {"line": stack[-1][1]}
            elif len(stack) > DEPTH_THROUGH_C:
                self.stop = endless_recursion(stack)
            else:
                # Deep data, such as a long chain of lists, is freed by recursion in C.
                self.stop = {"kind": "unsupported", "what": "nesting", "line": stack[-1][1]}
        return self.result()

    def work(self) -> Record:
        work: Record = {
            "seconds": (self.ticks - length_hint(self.fuel)) / TICKS_A_SECOND,
            "calls": {name: next(counter) for name, counter in self.counters.items()},
        }
        if self.executable.probes == "coverage":
            ways = range(2 * len(self.executable.branches))
            work["taken"] = [int(way in self.ways) for way in ways]
        return work

    def result(self) -> Record:
        found = {
            "stop": self.stop,
            "errors": self.errors,
            "slips": list(self.slips.values()),
            "swallowed": list(self.swallowed.values()),
        }
        return {
            "output": self.output.decode(errors="replace"),
            **(self.settled or self.work()),
            **{name: value for name, value in found.items() if value},
        }

    def settle(self, stop: Record | None) -> None:
        if not self.settled:
            sys.settrace(None)
            self.stop, self.settled = stop, self.work()

    def halt(self, stop: Record | None) -> NoReturn:
        self.settle(stop)
        self.cycles = None
        raise Halt

    def overtime(self, is_lap: bool) -> bool:
        """The fuel is spent. The program goes on for a moment, in case it is seen to go round."""
        if not self.settled:
            self.settle({"kind": "time-limit", "line": current_line()})
            if self.executable.tidy and CHANCY_MODULES.isdisjoint(self.executable.modules):
                self.cycles = CycleFinder(self.ticks)
        frame = sys._getframe(2)
        if self.cycles and self.cycles.repeats(frame, is_lap):
            self.stop = {"kind": "time-limit", "line": frame.f_lineno, "endless": True}
        elif self.cycles and self.cycles.has_patience:
            return True
        self.halt(None)

    def write(self, data: bytes) -> None:
        if not self.settled:
            most = self.limits["output"]
            self.output += data[: most + 1 - len(self.output)]
            if len(self.output) > most:
                self.halt({"kind": "output-limit", "line": current_line()})
        elif not self.cycles:
            raise Halt

    def complain(self, data: bytes) -> None:
        """Takes what goes to standard error."""
        if (kept := data[: self.error_room]) and not self.settled:
            self.error_room -= len(kept)
            self.errors.append({"after": self.event_count(), "text": kept.decode(errors="replace")})

    def event_count(self) -> int:
        return 0

    def on_flush(self) -> None:
        self.flushed = len(self.output)

    def exit_at_once(self, status: int) -> NoReturn:
        """Stands for `os._exit`, which loses what is still in the buffer."""
        if not self.settled:
            del self.output[len(self.output) - (len(self.output) - self.flushed) % BUFFER :]
        self.halt({"kind": "exit", "line": current_line(), "status": status} if status else None)

    def on_open(self, name: str, writes: bool) -> None:
        lines = [line for _, line in current_places()]
        if not writes and not self.executable.ready_for_no_file.isdisjoint(lines):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
        kind, line = "writes-file" if writes else "reads-file", current_line()
        self.slips[kind, line] = {"kind": kind, "line": line, "name": "open"}

    def run_thread(self, thread: threading.Thread) -> None:
        """To its end, as it starts. Its exception ends no more than the thread."""
        try:
            thread.run()
        except SystemExit:
            pass
        except (MemoryError, RecursionError):
            raise
        except Exception:  # noqa: BLE001 (as CPython does)
            self.on_caught(current_line(), swallows=True)

    def on_caught(self, handler: int, swallows: bool) -> None:
        error = sys.exception()
        if isinstance(error, Halt):
            raise error
        if isinstance(error, KeyboardInterrupt | MemoryError):
            # These are the harness's limits, which a judge would not let the program catch.
            self.halt(stop_for(error, self.executable.code))
        if error and swallows and not self.settled:
            line = next((line for _, line in reversed(places(error))), handler)
            if line not in self.swallowed:
                description = described(error, self.executable.code)
                self.swallowed[line] = {"line": line, **description, "handler": handler}
