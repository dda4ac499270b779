# Bug: the first heading in the table goes down, not right.
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
steps = [(1, 0), (0, -1), (-1, 0), (0, 1)]
body = [(1, 1)]
way = 0
time = 0
while True:
    time += 1
    head = (body[-1][0] + steps[way][0], body[-1][1] + steps[way][1])
    if min(head) < 1 or max(head) > n or head in body:
        break
    body.append(head)
    if head in apples:
        apples.remove(head)
    else:
        body.pop(0)
    if str(time) in turns:
        way = (way + (1 if turns[str(time)] == "D" else 3)) % 4
print(time)
