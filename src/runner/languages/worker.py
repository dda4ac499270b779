"""Runs a solution many times in one interpreter, with new globals each time.

`runner/worker.rs` describes the requests and the answers.
"""

import atexit
import builtins
import os
import signal
import sys
import threading
import types


class TooSlow(BaseException):
    """Not an Exception, so that a solution's own handlers do not catch it."""


def stop(_signal: int, _frame: object) -> None:
    raise TooSlow


def set_timer(seconds: float) -> None:
    # Windows has no such timer, so there the whole worker is ended instead.
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def run(code: types.CodeType, seconds: float) -> bool:
    """Says whether the solution ended as a process that exits with 0 does."""
    main = types.ModuleType("__main__")
    main.__file__ = os.path.abspath("solution.py")
    sys.modules["__main__"] = main
    thread_errors: list[object] = []
    threading.excepthook = thread_errors.append
    with open(0, closefd=False) as stdin, open(1, "w", closefd=False) as stdout:
        sys.stdin, sys.stdout = stdin, stdout
        set_timer(seconds)
        try:
            exec(code, vars(main))  # noqa: S102
        except SystemExit as ending:
            if ending.code not in (None, 0):
                return False
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()
        atexit._run_exitfuncs()
        # As at exit, this flushes any file that the solution left open.
        vars(main).clear()
        sys.stdout.flush()
    return not thread_errors


def serve() -> None:
    requests = os.fdopen(os.dup(0))
    answers = os.dup(1)
    saved = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
    recursion_limit = sys.getrecursionlimit()
    loaded: dict[str, types.CodeType] = {}
    for request in requests:
        _, input_name, milliseconds, script = request.rstrip("\n").split("\t")
        game = os.open(input_name, os.O_RDONLY)
        if game != 0:
            os.dup2(game, 0)
            os.close(game)
        os.dup2(answers, 1)
        try:
            try:
                if script not in loaded:
                    with open(script, "rb") as source:
                        loaded = {script: compile(source.read(), script, "exec")}
                is_done = run(loaded[script], int(milliseconds) / 1000)
            finally:
                set_timer(0)
        except BaseException:  # noqa: BLE001
            is_done = False
        atexit._clear()
        sys.setrecursionlimit(recursion_limit)
        for names, values in saved:
            for name in names.keys() - values.keys():
                del names[name]
            names.update(values)
        # Windows cannot replace the input while it is open.
        with open(os.devnull) as nothing:
            if nothing.fileno() != 0:
                os.dup2(nothing.fileno(), 0)
        os.write(answers, b"\0+" if is_done else b"\0-")


serve()
