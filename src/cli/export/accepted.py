from __future__ import annotations

from collections import deque


def play(size: int, apples: set[tuple[int, int]], turns: dict[int, str]) -> int:
    snake = deque([(1, 1)])
    body = {(1, 1)}
    down, right = 0, 1
    second = 0
    while True:
        second += 1
        head = (snake[-1][0] + down, snake[-1][1] + right)
        if not (1 <= head[0] <= size and 1 <= head[1] <= size) or head in body:
            return second
        snake.append(head)
        body.add(head)
        if head in apples:
            apples.remove(head)
        else:
            body.discard(snake.popleft())
        if second in turns:
            down, right = (right, -down) if turns[second] == "D" else (-right, down)


size = int(input())
cells = [input().split() for _ in range(int(input()))]
lines = [input().split() for _ in range(int(input()))]
print(play(size, {(int(r), int(c)) for r, c in cells}, {int(x): side for x, side in lines}))
