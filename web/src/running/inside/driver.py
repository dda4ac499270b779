"""Runs a solution many times in one Pyodide, each time as a new process would."""

import atexit
import builtins
import contextlib
import gc
import io
import linecache
import os
import signal
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import IO, Any, NoReturn, Protocol

from baem_state import restore, save
from pyodide.ffi import to_js  # type: ignore[import-not-found]

NAME = "solution.py"
GAME = Path("/tmp/game")


class Order(Protocol):
    input: str


class Run(Protocol):
    """See `run.ts`."""

    order: Order
    written: object

    def open(self, name: str) -> str | None: ...


class Stopped(BaseException):
    """Not an Exception, so that a solution's own handlers do not catch it."""


def stop(_signal: int, frame: types.FrameType | None) -> None:
    if frame is None or frame.f_code is not clean_up.__code__:
        raise Stopped


def exit_at_once(status: int) -> NoReturn:
    raise SystemExit(status)


def saving_import(name: str, globals: Any = None, *more: Any, **named: Any) -> types.ModuleType:
    module = real_import(name, globals, *more, **named)
    if not globals or globals.get("__name__") == "__main__":
        save(module)
    return module


def syntax_error(source: str) -> str | None:
    try:
        compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def load(source: str) -> None:
    global code
    code = compile(source, NAME, "exec", dont_inherit=True)
    Path(NAME).write_text(source)
    linecache.clearcache()


def execute(run: Run) -> object:
    """Returns how it ended."""
    written: list[tuple[str, IO[Any]]] = []

    def open_file(file: Any, mode: str = "r", *more: Any, **options: Any) -> IO[Any]:
        name = os.fsdecode(file) if isinstance(file, (str, bytes, os.PathLike)) else None
        if name is not None and "r" in mode:
            if (name == "/dev/stdin" or not os.path.exists(name)) and run.open(name):
                file = GAME
        elif name is not None and not name.startswith("/dev/"):
            written.append((name, real_open(file, mode, *more, **options)))
            return written[-1][1]
        opened: IO[Any] = real_open(file, mode, *more, **options)
        return opened

    GAME.write_text(run.order.input)
    game = os.open(GAME, os.O_RDONLY)
    if game != 0:
        os.dup2(game, 0)
        os.close(game)
    os.dup2(OUTPUT, 1)
    main = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(NAME)
    sys.modules["__main__"] = main
    streams = {"stdin": real_open(0, closefd=False), "stdout": real_open(1, "w", closefd=False)}
    vars(sys).update(streams, __stdin__=streams["stdin"], __stdout__=streams["stdout"])
    vars(builtins)["open"] = vars(io)["open"] = open_file

    ending = play(main)
    for stream in (sys.stdout, streams["stdout"], sys.stderr):
        with contextlib.suppress(OSError, ValueError, AttributeError):
            stream.flush()
    for name, file in written:
        file.close()
        with contextlib.suppress(OSError):
            run.written = to_js([name, Path(name).read_text(errors="replace")])
            os.remove(name)
    return to_js(ending)


def play(main: types.ModuleType) -> object:
    try:
        try:
            exec(code, vars(main))  # noqa: S102
        finally:
            atexit._run_exitfuncs()
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return {"code": (ending.code or 0) % 256}
        print(ending.code, file=sys.__stderr__)
        return {"code": 1}
    except MemoryError:
        return "memory-limit"
    except Exception as error:  # noqa: BLE001
        module = error.name if isinstance(error, ImportError) else None
        if module in sys.stdlib_module_names and module not in sys.modules:
            return {"lacking": module}
        frames = error.__traceback__ and error.__traceback__.tb_next
        described = traceback.TracebackException(type(error), error, frames)
        described.stack[:] = [frame for frame in described.stack if frame.filename != __file__]
        print("".join(described.format()), file=sys.__stderr__)
        return {"code": 1}
    return {"code": 0}


def clean_up() -> None:
    restore()
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(sys.modules["__main__"]).clear()
    gc.collect()


code = compile("", NAME, "exec")
real_open, real_import = open, builtins.__import__
OUTPUT = os.dup(1)
RECURSION_LIMIT = sys.getrecursionlimit()
signal.signal(signal.SIGINT, stop)
vars(os)["_exit"] = exit_at_once
# Solutions start a thread only to get a larger stack, and a browser has no threads.
vars(threading)["stack_size"] = lambda _size=0: 0
threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
vars(builtins)["__import__"] = saving_import
for module in (sys, builtins, io):
    save(module)
# So that each collection looks only at what a solution has made.
gc.freeze()
