"""What python.js calls. One interpreter serves every run, since starting another takes seconds."""

from __future__ import annotations

import builtins
import io
import linecache
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType

import launch

# What the command may find installed, and the browser does not have.
OUTSIDE_LIBRARIES = {"numpy", "scipy", "pandas", "sortedcontainers", "__pypy__"}

programs: dict[int, tuple[CodeType, str]] = {}
crashes: list[BaseException] = []
print_crash = launch.report


def report(error: BaseException) -> None:
    crashes.append(error)
    if not isinstance(error, (KeyboardInterrupt, MemoryError)):
        print_crash(error)


def check(text: str, name: str) -> str:
    """The complaint about a text that does not compile, or nothing."""
    try:
        compile(text, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def install(number: int, text: str, name: str) -> None:
    # Whatever earlier programs did to the libraries must not count against this one.
    for module in set(sys.modules) - set(untouched):
        del sys.modules[module]
    for module, names in untouched.items():
        vars(sys.modules[module]).update(names)
    programs[number] = (compile(text, name, "exec", dont_inherit=True), text)


def run(number: int, controls: str) -> int | str:
    """The exit code, or the name of another ending."""
    os.environ["MARBLES_CONTROLS"] = controls
    code, text = programs[number]
    # A program and its copies share one name, and a traceback must quote the one that ran.
    linecache.cache[code.co_filename] = (len(text), None, text.splitlines(keepends=True), code.co_filename)
    status, _ = launch.run_in_place(code)
    crash = crashes.pop() if crashes else None
    if isinstance(crash, MemoryError):
        return "memory"
    if isinstance(crash, RecursionError) and "Stack overflow" in str(crash):
        return "stack-overflow"
    if isinstance(crash, ImportError) and is_lacking(crash):
        return "lacks"
    return status


def is_lacking(error: ImportError) -> bool:
    library = (error.name or "").split(".")[0]
    is_known = library in sys.stdlib_module_names or library in OUTSIDE_LIBRARIES
    return isinstance(error, ModuleNotFoundError) and is_known and library not in sys.modules


setattr(launch, "report", report)
setattr(builtins, "open", launch.redirected_open)
setattr(io, "open", launch.redirected_open)
setattr(os, "_exit", sys.exit)
# There are no threads here. Solutions start one only to get a deeper stack, so it can run at once.
setattr(threading, "stack_size", lambda size=0: 0)
setattr(threading.Thread, "start", lambda thread: thread.run())
setattr(threading.Thread, "join", lambda thread, timeout=None: None)
untouched = {name: dict(vars(module)) for name, module in sys.modules.items() if isinstance(module, ModuleType)}
