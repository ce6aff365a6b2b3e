"""Starts a learner's program: launch.py check|once|serve|serve-in-place FILE.

Whatever file the program opens, it reads the board and writes into its own folder. `serve` runs it
once for each request, as `station.rs` describes, in a fork where there is one.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import IO, Any

# Imported once for all runs, where the program names them.
PRELOADED = "bisect collections copy dataclasses enum functools heapq itertools math pathlib pprint queue random re typing"
FOLDER = os.getcwd()
real_open = io.open
written: list[IO[Any]] = []


def redirected_open(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> IO[Any]:
    if isinstance(file, int):
        if file <= 2:
            options["closefd"] = False
    else:
        path = os.fsdecode(file).replace("\\", "/")
        is_library = path.startswith(sys.base_prefix.replace("\\", "/") + "/lib") or path.endswith(".py")
        if path.endswith("dev/stdout"):
            return redirected_open(1, mode, *arguments, **options)
        if path.endswith("dev/stdin"):
            file = os.path.join(FOLDER, "stdin.txt")
        elif "r" not in mode and path != os.devnull:
            file = os.path.join(FOLDER, "output.txt")
        elif "r" in mode and not is_library:
            file = os.path.join(FOLDER, "input.txt")
    stream = real_open(file, mode, *arguments, **options)
    if "r" not in mode:
        written.append(stream)
    return stream


def report(error: BaseException) -> None:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    if "marbles_switches" in sys.modules:
        # An instrumented function is so long that the places of a thousand frames take seconds to find.
        for _ in range(len(list(traceback.walk_tb(frames))) - 10):
            frames = frames and frames.tb_next
    traceback.print_exception(type(error), error, frames, file=sys.__stderr__)


def free_frames(error: BaseException) -> None:
    """Innermost first. Left alone, thousands of frames are freed by recursion, for which a browser has no stack."""
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None


def run(code: CodeType) -> int:
    """Runs the program to its end as the interpreter would, and gives its exit code."""
    module = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.modules["__main__"] = module
    sys.argv = [code.co_filename]
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as request:
        free_frames(request)
        if isinstance(request.code, int):
            status = request.code % 256
        elif request.code is not None:
            print(request.code, file=sys.__stderr__)
            status = 1
    except BaseException as error:
        report(error)
        free_frames(error)
        status = 1
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        while others := [it for it in threading.enumerate() if not it.daemon and it is not threading.current_thread()]:
            others[0].join()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    for stream in (*written, sys.stdout, sys.__stdout__, sys.__stderr__):
        try:
            if stream:
                stream.flush()
        except (AttributeError, ValueError):
            pass
    written.clear()
    return status


def run_on_files(code: CodeType) -> int:
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    streams = (("stdin", "stdin.txt", os.O_RDONLY), ("stdout", "../stdout", writing), ("stderr", "../stderr", writing))
    for number, (name, path, flags) in enumerate(streams):
        opened = os.open(os.path.join(FOLDER, path), flags | getattr(os, "O_BINARY", 0), 0o600)
        os.dup2(opened, number)
        os.close(opened)
        stream = real_open(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    return run(code)


def run_forked(code: CodeType) -> tuple[int, int]:
    assert sys.platform != "win32"
    child = os.fork()
    if child == 0:
        os._exit(run_on_files(code))
    _, status, usage = os.wait4(child, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status), peak


def run_in_place(code: CodeType) -> tuple[int, int]:
    names, depth = dict(vars(builtins)), sys.getrecursionlimit()
    status = run_on_files(code)
    vars(builtins).update(names)
    sys.setrecursionlimit(depth)
    os.chdir(FOLDER)
    return status, 0


def serve(code: CodeType, forks: bool) -> None:
    requests, answers = real_open(os.dup(0)), real_open(os.dup(1), "w")
    for name in set(PRELOADED.split()).intersection(code.co_names):
        __import__(name)
    print("ready", file=answers, flush=True)
    while request := requests.readline():
        os.environ["MARBLES_CONTROLS"] = request.strip()
        status, peak = run_forked(code) if forks else run_in_place(code)
        if status:
            # The next crash is likely, and this import is slow.
            __import__("traceback")
        print("exit", status, peak, file=answers, flush=True)


def main() -> int:
    _, mode, path = sys.argv
    try:
        # As text, so that a line which declares another encoding has no effect on this UTF-8 copy.
        with real_open(path, encoding="utf-8") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        report(error)
        return 1
    setattr(builtins, "open", redirected_open)
    setattr(io, "open", redirected_open)
    if mode.startswith("serve"):
        serve(code, forks=mode == "serve" and hasattr(os, "fork"))
    return run(code) if mode == "once" else 0


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # Kept alive while the program takes its place.
    sys.exit(main())
