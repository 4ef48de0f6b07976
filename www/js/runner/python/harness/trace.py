"""A run that records what the person's own code does."""

import sys
from inspect import CO_GENERATOR, CO_OPTIMIZED
from types import CodeType, FrameType
from typing import Any

from . import Record
from .executable import Executable
from .run import Limits, Run
from .stops import current_line, is_own, places, stop_for
from .values import LARGEST_EXACT

MOST_PARTS = 4
MISTAKES = (LookupError, RecursionError, TypeError, AttributeError, NameError, ArithmeticError)
"""What a search raises by mistake, and never to end early."""


class Trace(Run):
    def __init__(self, executable: Executable, limits: Limits, lines: int) -> None:
        super().__init__(executable, limits, lines)
        self.most_events = limits["events"]
        self.events: list[Any] = []
        """The commonest are in short, as runner.js expects them."""
        self.cut = False
        self.raised: tuple[BaseException, int] | None = None
        """The latest exception, and how many events came before it."""
        self.hidden: tuple[Record | None, int] | None = None
        """A mistake that an `except` took with nothing printed since, and the same number."""

    def result(self) -> Record:
        result = super().result()
        # `except: break` is the usual way to find the end of the input, and hides a crash too.
        if self.hidden and not self.settled:
            result["stop"], length = self.hidden
            del self.events[length:]
        if self.cut:
            del self.events[self.most_events :]
        return result | {"events": self.events, "cut": self.cut}

    def execute(self, names: Record) -> None:
        sys.settrace(self.on_call)
        try:
            super().execute(names)
        finally:
            sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if not is_own(frame):
            return None
        self.enter(frame)
        return self.on_event

    def enter(self, frame: FrameType) -> None:
        code = frame.f_code
        if is_function(code):
            names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            parameters = [name for name in names if name != "self"]
            variables = frame.f_locals
            self.events.append(
                {
                    "kind": "call",
                    "line": self.executable.heads.get(code.co_firstlineno, code.co_firstlineno),
                    "name": code.co_name,
                    "parameters": parameters,
                    "values": [plain(variables[name]) for name in parameters],
                }
            )

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.events.append(frame.f_lineno)
            self.halt_if_full()
        elif event == "return" and is_function(frame.f_code):
            self.events.append({"kind": "return", "line": frame.f_lineno, "value": plain(argument)})
        elif event == "exception" and not (self.raised and self.raised[0] is argument[1]):
            self.raised = argument[1], len(self.events)
        return self.on_event

    def halt_if_full(self) -> None:
        if len(self.events) >= self.most_events:
            self.cut = True
            self.halt(None)

    def on_caught(self, handler: int, swallows: bool) -> None:
        super().on_caught(handler, swallows)
        error = sys.exception()
        if isinstance(error, MISTAKES) and not self.hidden:
            in_search = any(name in self.executable.recursive for name, _ in places(error)[1:])
            if in_search or isinstance(error, NameError):
                self.hidden = stop_for(error, self.executable.code), self.events_before(error)

    def write(self, data: bytes) -> None:
        if data and not self.settled:
            self.hidden = None
            text = data[: self.limits["output"]].decode(errors="replace")
            self.record_print(current_line(), text)
        super().write(data)

    def event_count(self) -> int:
        return len(self.events)

    def record_print(self, line: int, text: str) -> None:
        """`print` writes its words and its line break apart, which are one event here."""
        match self.events[-1:]:
            case [{"kind": "print", "text": str(before)}]:
                self.events[-1] = {"kind": "print", "line": line, "text": before + text}
            case _:
                self.events.append({"kind": "print", "line": line, "text": text})

    def end_with(self, error: BaseException) -> None:
        """The calls that an exception unwinds on its way out have not returned."""
        super().end_with(error)
        del self.events[self.events_before(error) :]

    def events_before(self, error: BaseException) -> int:
        return self.raised[1] if self.raised and self.raised[0] is error else len(self.events)


class CallTrace(Trace):
    def enter(self, frame: FrameType) -> None:
        frame.f_trace_lines = False
        super().enter(frame)
        self.halt_if_full()


def is_function(code: CodeType) -> bool:
    """Not the module, a class body, a lambda or a generator."""
    return code.co_flags & (CO_OPTIMIZED | CO_GENERATOR) == CO_OPTIMIZED and code.co_name[0] != "<"


def plain(value: object) -> object:
    """A whole number, a few of them in any wrapping, or else None."""
    if isinstance(value, int):
        return value if abs(value) < LARGEST_EXACT else None
    if isinstance(value, complex):
        return [int(value.real), int(value.imag)]
    if not isinstance(value, (tuple, list)):
        fields: Any = getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
        value = [getattr(value, field, None) for field in fields]
    if 0 < len(value) <= MOST_PARTS and all(isinstance(part, int) for part in value):
        return [plain(part) for part in value]
    return None
