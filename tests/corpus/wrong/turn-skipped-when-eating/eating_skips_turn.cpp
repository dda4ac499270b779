// Bug: the continue after eating skips a turn that falls in the same second.
#include <iostream>
#include <queue>
using namespace std;

int board[101][101], rot[10200];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int main() {
    int n, k, l, y, x;
    cin >> n >> k;
    while (k--) {
        cin >> y >> x;
        board[y][x] = 2;
    }
    cin >> l;
    while (l--) {
        char c;
        cin >> x >> c;
        rot[x] = c == 'D' ? 1 : 3;
    }
    queue<pair<int, int>> q;
    q.push({1, 1});
    board[1][1] = y = x = 1;
    int d = 0, t = 0;
    while (true) {
        t++;
        y += dy[d];
        x += dx[d];
        if (y < 1 || x < 1 || y > n || x > n || board[y][x] == 1) break;
        q.push({y, x});
        if (board[y][x] == 2) {
            board[y][x] = 1;
            continue;  // 사과를 먹으면 꼬리는 그대로
        }
        board[y][x] = 1;
        board[q.front().first][q.front().second] = 0;
        q.pop();
        d = (d + rot[t]) % 4;
    }
    cout << t;
}
