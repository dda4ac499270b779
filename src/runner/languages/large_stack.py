"""Runs a solution on a large stack. Before 3.11, deep recursion overruns Python's own on Windows."""

from __future__ import annotations

import os
import sys
import threading
import types

NAME = sys.argv[1]
endings: list[BaseException] = []


def run() -> None:
    main = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(NAME)
    sys.modules["__main__"] = main
    sys.argv = [NAME]
    sys.path[0] = os.getcwd()
    with open(NAME, "rb") as source:
        code = compile(source.read(), NAME, "exec")
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as ending:
        endings.append(ending)
    except BaseException as error:  # noqa: BLE001
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        endings.append(SystemExit(1))


# The most that Windows takes is just under 256 MB.
threading.stack_size(255 << 20)
thread = threading.Thread(target=run)
thread.start()
thread.join()
if endings:
    raise endings[0]
