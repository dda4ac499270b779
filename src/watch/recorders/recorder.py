"""Comes before a watched Python solution. `watch/trace.rs` describes what it writes."""

from __future__ import annotations

import collections
import os
import sys

# Importing `typing` would take longer than most games do.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Recorder:
    """The copy runs this file in a namespace of its own, since a solution may reuse any name."""

    def __init__(self, side: int, length: int, steps: int, stops: bool) -> None:
        self.side, self.length, self.steps, self.stops = side, length, steps, stops
        self.shown: dict[int, str] = {}
        self.out = sys.stdout
        self.open: list[object] = []

    def __call__(self, kind: str, step: int, *variables: Any) -> None:
        """`variables` are a number and a function that reads that variable, in turn."""
        self.steps -= kind == "S"
        if self.steps < 0:
            if self.steps == -1 and kind == "S":
                self.write("X")
            if self.stops:
                os._exit(0)
            return
        record = f"{kind}{step}"
        for number, read in zip(variables[::2], variables[1::2]):
            try:
                text = self.text(read(), False)
            except NameError:
                continue
            if self.shown.get(number) != text:
                self.shown[number] = text
                record += f"|{number}={text}"
        self.write(record)

    def write(self, record: str) -> None:
        self.out.write(f"\x1e{record}\n")
        self.out.flush()

    def text(self, value: object, is_in_list: bool) -> str:
        if isinstance(value, bool):
            return "t" if value else "f"
        if isinstance(value, int):
            return str(int(value)) if abs(value) < 1 << 60 else "n"
        if isinstance(value, str):
            return '"' + "".join(c if " " <= c <= "z" and c != '"' else "?" for c in value[:24]) + '"'
        if isinstance(value, (list, tuple, collections.deque)):
            return self.items(value if isinstance(value, list) else list(value), is_in_list)
        if isinstance(value, (set, frozenset)):
            return self.items(sorted(value, key=repr), is_in_list)
        if isinstance(value, dict):
            return self.items(list(value.items()), is_in_list)
        if type(value).__module__ == "queue":
            return self.text(getattr(value, "queue", None), is_in_list)
        if hasattr(value, "_name_"):
            return self.text(value._name_, is_in_list)
        is_own = type(value).__module__ == "__main__" and hasattr(value, "__dict__")
        if not is_own or len(self.open) > 110 or any(value is outer for outer in self.open):
            return "n"
        self.open.append(value)
        fields = [f"{name}:{self.text(part, False)}" for name, part in vars(value).items()]
        self.open.pop()
        return "{" + ",".join(fields) + "}"

    def items(self, items: list[Any], is_in_list: bool) -> str:
        is_grid = bool(items) and isinstance(items[0], list) and len(items[0]) > 4
        items = items[: self.side if is_in_list or is_grid else self.length]
        if len(items) > 4 and isinstance(items[0], int) and items.count(items[0]) == len(items):
            return f"[{self.text(items[0], True)}*{len(items)}]"
        texts = [str(item) if type(item) is int else self.text(item, True) for item in items]
        return "[" + ",".join(texts) + "]"
