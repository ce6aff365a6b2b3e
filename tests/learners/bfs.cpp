// Breadth-first search. Each marble rolls alone, then the one that went farther steps back.
#include <cstdio>
#include <queue>
#include <string>
using namespace std;

struct State { int rx, ry, bx, by, cnt; string path; };
int N, M;
char board[11][11];
bool seen[11][11][11][11];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

int roll(int &x, int &y, int d) {
    int dist = 0;
    while (board[x + dx[d]][y + dy[d]] != '#' && board[x][y] != 'O') {
        x += dx[d]; y += dy[d]; dist++;
    }
    return dist;
}

int main() {
    State s = {};
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            scanf(" %c", &board[i][j]);
            if (board[i][j] == 'R') s.rx = i, s.ry = j;
            if (board[i][j] == 'B') s.bx = i, s.by = j;
        }
    }
    queue<State> q;
    q.push(s);
    seen[s.rx][s.ry][s.bx][s.by] = true;
    while (!q.empty()) {
        State c = q.front(); q.pop();
        if (c.cnt >= 10) break;
        for (int d = 0; d < 4; d++) {
            State n = c;
            n.cnt++;
            n.path += "UDLR"[d];
            int red = roll(n.rx, n.ry, d), blue = roll(n.bx, n.by, d);
            if (board[n.bx][n.by] == 'O') continue;
            if (board[n.rx][n.ry] == 'O') { printf("%d\n", n.cnt); return 0; }
            if (n.rx == n.bx && n.ry == n.by) {
                if (red > blue) n.rx -= dx[d], n.ry -= dy[d];
                else n.bx -= dx[d], n.by -= dy[d];
            }
            if (seen[n.rx][n.ry][n.bx][n.by]) continue;
            seen[n.rx][n.ry][n.bx][n.by] = true;
            q.push(n);
        }
    }
    printf("-1\n");
}
