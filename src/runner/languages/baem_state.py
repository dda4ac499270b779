"""Puts back what a solution changes in modules, so that the next game does not see it.

The command's worker and the site's driver both use it.
"""

from __future__ import annotations

import types
from typing import Any

# Each module that a solution was given, and each class in it, with its names at that time.
saved: dict[Any, dict[str, Any]] = {}


def save(module: types.ModuleType) -> None:
    if module not in saved:
        saved[module] = dict(vars(module))
        for value in saved[module].values():
            # Those that are built in cannot be changed.
            if isinstance(value, type) and value.__module__ != "builtins":
                saved.setdefault(value, dict(vars(value)))


def restore() -> None:
    for owner, names in saved.items():
        if vars(owner) == names:
            continue
        for name in vars(owner).keys() - names.keys():
            # A part of a package stays, since it is not imported a second time.
            if not isinstance(getattr(owner, name), types.ModuleType):
                delattr(owner, name)
        for name, value in names.items():
            if name not in vars(owner) or vars(owner)[name] is not value:
                setattr(owner, name, value)
