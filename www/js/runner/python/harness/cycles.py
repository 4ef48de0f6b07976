"""Proves a `while` endless: its frame comes to its head twice with everything the same.

The state is compared as a pickle, which keeps track of which objects are one. Whatever cannot be
seen whole, such as a generator or a cache, ends the attempt.
"""

import io
import os
import sys
from _pickle import Pickler
from inspect import CO_GENERATOR
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

LEAST_TICKS = 100
MOST_TICKS = 5_000
MOST_OBJECTS = 10_000
"""In all the states together."""
PLAIN = {int, str, bool, float, list, tuple, dict, set, type(None)}


class CycleFinder:
    def __init__(self, spent: int) -> None:
        """`spent` is the run's fuel. A tick here is slow, so a short run gets a short attempt."""
        self.most_ticks = min(MOST_TICKS, LEAST_TICKS + spent // 100)
        self.ticks = self.objects = 0
        self.states: dict[FrameType, dict[int, set[bytes]]] = {}
        """By the frame, and the offset of the loop's probe in its code."""

    @property
    def has_patience(self) -> bool:
        return self.ticks < self.most_ticks and self.objects < MOST_OBJECTS

    def repeats(self, frame: FrameType, is_lap: bool) -> bool:
        self.ticks += 1
        if not is_lap:
            # A `for` has moved on, unseen, so the loops inside it begin anew.
            for offset, seen in self.states.get(frame, {}).items():
                if offset > frame.f_lasti:
                    seen.clear()
            return False
        # A generator goes round only for as long as it is asked to.
        if frame.f_code.co_flags & CO_GENERATOR:
            return False
        try:
            state = self.state_of(frame)
        except Exception:  # noqa: BLE001 (a failed proof, for whatever reason)
            self.ticks = self.most_ticks
            return False
        seen = self.states.setdefault(frame, {}).setdefault(frame.f_lasti, set())
        is_known = state in seen
        seen.add(state)
        return is_known

    def state_of(self, frame: FrameType) -> bytes:
        names = [
            {name: value for name, value in scope.items() if name != "__builtins__"}
            for scope in (frame.f_globals, frame.f_locals)
        ]
        file = io.BytesIO()
        pickler = Pickler(file)
        pickler.persistent_id = self.stand_in  # type: ignore[method-assign]
        pickler.dump((names, sys.stdin))
        return file.getvalue()

    def stand_in(self, value: Any) -> object:
        """All that can change in an object which a pickle refuses, or would only name."""
        self.objects += 1
        if self.objects >= MOST_OBJECTS:
            raise OverflowError
        if type(value) in PLAIN or isinstance(value, BuiltinFunctionType | MethodType):
            return None
        if isinstance(value, io.IOBase):
            place = (value.tell(), os.lseek(0, 0, os.SEEK_CUR)) if value.readable() else None
            # A stream in memory holds more than its place.
            return None if isinstance(value, io.BytesIO | io.StringIO) else (id(value), place)
        if isinstance(value, FunctionType):
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            inner = [(id(cell), 0) if cell is value else cell for cell in cells]
            return id(value), inner, value.__defaults__, value.__kwdefaults__, vars(value)
        if isinstance(value, type) and value.__module__ == "__main__":
            fields = {name: it for name, it in vars(value).items() if not name.startswith("__")}
            return id(value), fields, value.__bases__
        if isinstance(value, ModuleType | type):
            return (id(value),)
        if callable(value):
            raise TypeError
        return None
