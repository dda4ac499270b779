# Bug: the list starts without (1,1), and a tail is dropped in the second after the move.
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
cells = []
row, column, down, right = 1, 1, 0, 1
must_shorten = False
time = 0
while True:
    time += 1
    row, column = row + down, column + right
    if min(row, column) < 1 or max(row, column) > n or (row, column) in cells:
        break
    if must_shorten:
        del cells[0]
    cells.append((row, column))
    must_shorten = (row, column) not in apples
    apples.discard((row, column))
    if str(time) in turns:
        down, right = (right, -down) if turns[str(time)] == "D" else (-right, down)
print(time)
