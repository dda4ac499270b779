# Bug: every row of the apple grid is the same list, so an apple can be eaten anywhere in its column.
N = int(input())
apple = [[0] * N] * N
for _ in range(int(input())):
    a, b = map(int, input().split())
    apple[a - 1][b - 1] = 1
change = dict(input().split() for _ in range(int(input())))

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
snake = [[0, 0]]
x = y = d = cnt = 0
while True:
    cnt += 1
    x += dx[d]
    y += dy[d]
    if x < 0 or y < 0 or x >= N or y >= N or [x, y] in snake:
        break
    snake.append([x, y])
    if apple[x][y] == 1:
        apple[x][y] = 0
    else:
        del snake[0]
    if str(cnt) in change:
        d = (d + (1 if change[str(cnt)] == 'D' else -1)) % 4
print(cnt)
