"""Runs a solution many times in one interpreter, with new globals each time.

`runner/worker.rs` describes the requests and the answers. A solution may import only modules
whose state is put back here. With any other, its games are left to a process of its own.
"""

from __future__ import annotations

import builtins
import gc
import os
import signal
import sys
import types
from typing import Any

from baem_state import restore, save, saved

DONE, FAILED, DECLINED = (b"\0baem" + sign for sign in (b"+", b"-", b"?"))
PLAIN_MODULES = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools"),
    *("heapq", "io", "itertools", "math", "operator", "os", "pprint", "queue", "re", "string"),
    *("sys", "time", "typing"),
    # Python itself imports these, for a source with a `coding` line or a Korean name.
    *("encodings", "unicodedata"),
}

# The first of these is the answer, even if the solution catches what was raised and goes on.
stops: list[bytes] = []
real_import = builtins.__import__


class Stop(BaseException):
    """Not an Exception, so that most handlers of a solution let it through."""


def stop(answer: bytes) -> None:
    stops.append(answer)
    raise Stop


def checked_import(name: str, globals: Any = None, *more: Any, **named: Any) -> types.ModuleType:
    is_solutions = not globals or globals.get("__name__") == "__main__"
    if is_solutions and name.partition(".")[0] not in PLAIN_MODULES:
        stop(DECLINED)
    module = real_import(name, globals, *more, **named)
    if is_solutions:
        save(module)
    return module


def set_timer(seconds: float) -> None:
    # Windows has no such timer, so there the whole worker is ended instead.
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, lambda *_: stop(FAILED))
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def run(code: types.CodeType) -> None:
    """Raises unless the solution ends as a process that exits with 0 does."""
    sys.modules["__main__"] = types.ModuleType("__main__")
    sys.modules["__main__"].__file__ = os.path.abspath("solution.py")
    sys.argv, sys.path = ["solution.py"], list(sys.path)
    with open(0, closefd=False) as stdin, open(1, "w", closefd=False) as stdout:
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        try:
            exec(code, vars(sys.modules["__main__"]))  # noqa: S102
        except SystemExit as ending:
            if ending.code is not None and not (isinstance(ending.code, int) and ending.code == 0):
                raise
        finally:
            # As at exit, this runs each `__del__` and flushes any file that was left open.
            del sys.modules["__main__"]
            gc.collect()
        sys.stdout.flush()


def serve() -> None:
    requests = os.fdopen(os.dup(0))
    answers = os.dup(1)
    recursion_limit, folder, environment = sys.getrecursionlimit(), os.getcwd(), dict(os.environ)
    vars(builtins)["__import__"] = checked_import
    sys.unraisablehook = lambda _: stops.append(DECLINED)
    save(sys)
    save(builtins)
    # So that each collection looks only at what is new.
    gc.freeze()
    loaded: dict[str, types.CodeType] = {}
    for request in requests:
        _, input_name, milliseconds, script = request.rstrip("\n").split("\t")
        game = os.open(input_name, os.O_RDONLY)
        if game != 0:
            os.dup2(game, 0)
            os.close(game)
        os.dup2(answers, 1)
        stops.clear()
        try:
            try:
                if script not in loaded:
                    with open(script, "rb") as source:
                        loaded = {script: compile(source.read(), script, "exec", dont_inherit=True)}
                set_timer(int(milliseconds) / 1000)
                run(loaded[script])
            finally:
                set_timer(0)
        except BaseException:  # noqa: BLE001
            stops.append(FAILED)
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(recursion_limit)
        restore()
        if os in saved:
            os.chdir(folder)
            if os.environ != environment:
                os.environ.clear()
                os.environ.update(environment)
        # What a failure's traceback has held is closed now, and not during the next game.
        if stops:
            gc.collect()
        # Windows cannot replace the input while it is open.
        with open(os.devnull) as nothing:
            if nothing.fileno() != 0:
                os.dup2(nothing.fileno(), 0)
        os.write(answers, stops[0] if stops else DONE)


serve()
