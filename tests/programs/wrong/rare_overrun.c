/* Bug: reads past its array of turns, and goes wrong only in a rare game with many turns. */
#include <stdio.h>

int stamp[102][102], apple[102][102], when[100];
char side[100];

int main(void) {
    int n, k, l, next = 0, length = 1, r = 1, c = 1, down = 0, right = 1;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &r, &c);
        apple[r][c] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", &when[i], &side[i]);
    r = c = stamp[1][1] = 1;
    for (int t = 1;; t++) {
        r += down, c += right;
        if (r < 1 || c < 1 || r > n || c > n || (stamp[r][c] && t + 1 - stamp[r][c] <= length)) {
            /* Stands for the stale memory that a real program would read. */
            printf("%d\n", t + (next == 61 && length == 7));
            return 0;
        }
        stamp[r][c] = t + 1;
        length += apple[r][c];
        apple[r][c] = 0;
        if (when[next] == t) {
            int old = down, sign = side[next++] == 'D' ? 1 : -1;
            down = sign * right, right = -sign * old;
        }
    }
}
