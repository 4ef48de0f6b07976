"""What runner.js asks for."""

import gc
import importlib
import json
import marshal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import Record, reading
from .branches import add_branches
from .errors import syntax_error
from .executable import Executable, compile_with
from .library import adapt_library
from .memory import MemoryTrace
from .run import Limits, Run
from .syntax import Syntax
from .trace import CallTrace

MOST_LOADED = 4
RUNS = {"fuel": Run, "coverage": Run, "trace": MemoryTrace}

loaded: dict[int, Executable] = {}
"""The one that was run last comes last."""


def build(source: str, probes: str, key: int) -> Record:
    try:
        syntax = Syntax(source)
        found: Record = {
            "diagnostics": list(reading.warnings(syntax)),
            "notes": list(reading.notes(syntax)),
            "slips": syntax.slips,
        }
        executable = compile_with(syntax, probes)
    except (SyntaxError, RecursionError, MemoryError, UnicodeError) as error:
        return {"diagnostics": [syntax_error(error)], "notes": [], "slips": []}
    if missing := reading.missing_module(syntax):
        return found | {"unsupported": missing}
    code = marshal.dumps(tuple(executable)).hex()
    return found | {"executable": {"key": key, "code": code, "tidy": executable.tidy}}


def list_branches(source: str) -> Record:
    places = add_branches(Syntax(source))
    return {"branches": [{"line": line, "column": column} for line, column in places]}


def load(key: int, code: str) -> bool:
    """Imports the program's modules too, once for all its runs, and tells if any was new."""
    loaded[key] = Executable(*marshal.loads(bytes.fromhex(code)))
    if len(loaded) > MOST_LOADED:
        del loaded[next(iter(loaded))]
    known = len(sys.modules)
    for name in loaded[key].modules:
        with suppress(Exception):
            importlib.import_module(name)
    return len(sys.modules) > known


def run(key: int, limits: Limits, lines: int) -> Record | None:
    """Gives None if the program must be loaded first."""
    if key not in loaded:
        return None
    executable = loaded[key] = loaded.pop(key)
    kind = CallTrace if limits.get("callsOnly") else RUNS[executable.probes]
    return kind(executable, limits, lines).perform()


def salvage(stop: Record) -> Record:
    """The result so far of a run that JavaScript has unwound, whose frames Python still has."""
    sys.settrace(None)
    return Run.current.salvage(stop)


JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job for job in (build, list_branches, load, run, salvage)
}
decode, encode = json.JSONDecoder().decode, json.JSONEncoder(check_circular=False).encode


def serve(request: bytes) -> bytes:
    job, order = decode(request.decode())
    return encode(JOBS[job](**order)).encode()


adapt_library()
# The collector need never look at the library again.
gc.collect()
gc.freeze()
