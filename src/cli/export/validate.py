"""Exits with 42 if standard input is one legal game, byte for byte in the clean format."""

from __future__ import annotations

import re
import sys

NUMBER = "(0|[1-9][0-9]{0,4})"
lines = iter(sys.stdin.buffer.read().decode("latin-1").split("\n"))


def need(is_so: object, what: str) -> None:
    if not is_so:
        print(f"expected {what}", file=sys.stderr)
        sys.exit(43)


def numbers(pattern: str, least: int, most: int, what: str) -> tuple[int, ...]:
    found = re.fullmatch(pattern, next(lines, ""))
    values = tuple(map(int, found.groups())) if found else ()
    need(values and least <= min(values) and max(values) <= most, f"{what} from {least} to {most}")
    return values


(size,) = numbers(NUMBER, 2, 100, "N")
(count,) = numbers(NUMBER, 0, 100, "K")
apples = {numbers(f"{NUMBER} {NUMBER}", 1, size, "a row and a column") for _ in range(count)}
need(len(apples - {(1, 1)}) == count, "apples on different cells, and none on (1,1)")
(count,) = numbers(NUMBER, 1, 100, "L")
second = 0
for _ in range(count):
    (second,) = numbers(f"{NUMBER} [LD]", second + 1, 10000, "L or D after an X")
need(list(lines) == [""], "the end of the input after one line break")
sys.exit(42)
