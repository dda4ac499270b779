#include <stdio.h>

static int entered[102][102], apple[102][102], at[100];
static char side[100];

static int play(void) {
    const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    int n, k, l, r, c;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int i = 0; i < k; i++) {
        if (scanf("%d %d", &r, &c) != 2) return 1;
        apple[r][c] = 1;
    }
    if (scanf("%d", &l) != 1) return 1;
    for (int i = 0; i < l; i++)
        if (scanf("%d %c", &at[i], &side[i]) != 2) return 1;

    int t = 0, d = 0, next = 0, tail = 1;
    r = c = 1;
    entered[1][1] = 1;
    for (;;) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || entered[r][c] >= tail) break;
        entered[r][c] = t + 1;
        if (apple[r][c]) apple[r][c] = 0;
        else tail++;
        if (next < l && at[next] == t) d = (d + (side[next++] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
    return 0;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) play();
    return 0;
}
