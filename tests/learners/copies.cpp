// Backtracking on the grid itself, with a copy of the tilt for each direction.
#include <cstring>
#include <iostream>
using namespace std;

int n, m, best = 11;
char g[10][10];
bool redIn, blueIn;

void slide(int i, int j, int di, int dj) {
    char c = g[i][j];
    if (c != 'R' && c != 'B') return;
    g[i][j] = '.';
    while (g[i + di][j + dj] == '.') i += di, j += dj;
    if (g[i + di][j + dj] != 'O') g[i][j] = c;
    else if (c == 'R') redIn = true;
    else blueIn = true;
}

void tiltUp() { for (int i = 1; i < n - 1; i++) for (int j = 1; j < m - 1; j++) slide(i, j, -1, 0); }
void tiltDown() { for (int i = n - 2; i >= 1; i--) for (int j = 1; j < m - 1; j++) slide(i, j, 1, 0); }
void tiltLeft() { for (int j = 1; j < m - 1; j++) for (int i = 1; i < n - 1; i++) slide(i, j, 0, -1); }
void tiltRight() { for (int j = m - 2; j >= 1; j--) for (int i = 1; i < n - 1; i++) slide(i, j, 0, 1); }

void go(int depth, int last) {
    if (depth >= best) return;
    char saved[10][10];
    memcpy(saved, g, sizeof g);
    for (int d = 0; d < 4; d++) {
        if (d / 2 == last) continue;
        redIn = blueIn = false;
        if (d == 0) tiltRight();
        if (d == 1) tiltLeft();
        if (d == 2) tiltDown();
        if (d == 3) tiltUp();
        if (redIn && !blueIn) best = min(best, depth);
        else if (!blueIn) go(depth + 1, d / 2);
        memcpy(g, saved, sizeof g);
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> g[i][j];
    go(1, -1);
    cout << (best == 11 ? -1 : best) << endl;
}
