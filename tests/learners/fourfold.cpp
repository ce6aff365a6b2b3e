// Right, but with a tilt for each direction and a new grid for each step.
#include <cstdio>
#include <cstring>

int n, m, best = 11;
bool red_in, blue_in;

int left(char g[10][11], int r, int c) {
    while (g[r][c - 1] == '.') c--;
    return g[r][c - 1] == 'O' ? -1 : r * 10 + c;
}
int right(char g[10][11], int r, int c) {
    while (g[r][c + 1] == '.') c++;
    return g[r][c + 1] == 'O' ? -1 : r * 10 + c;
}
int up(char g[10][11], int r, int c) {
    while (g[r - 1][c] == '.') r--;
    return g[r - 1][c] == 'O' ? -1 : r * 10 + c;
}
int down(char g[10][11], int r, int c) {
    while (g[r + 1][c] == '.') r++;
    return g[r + 1][c] == 'O' ? -1 : r * 10 + c;
}

void slide(char g[10][11], int r, int c, int d) {
    char marble = g[r][c];
    if (marble != 'R' && marble != 'B') return;
    g[r][c] = '.';
    int to = d == 0 ? left(g, r, c) : d == 1 ? right(g, r, c) : d == 2 ? up(g, r, c) : down(g, r, c);
    if (to >= 0) g[to / 10][to % 10] = marble;
    else if (marble == 'R') red_in = true;
    else blue_in = true;
}

void go(char g[10][11], int count, int axis) {
    if (count >= best) return;
    for (int d = 0; d < 4; d++) {
        if (d / 2 == axis) continue;
        char next[10][11];
        red_in = blue_in = false;
        memcpy(next, g, sizeof next);
        for (int a = 1; a < n - 1; a++)
            for (int b = 1; b < m - 1; b++) slide(next, d == 3 ? n - 1 - a : a, d == 1 ? m - 1 - b : b, d);
        if (blue_in) continue;
        if (red_in) best = count < best ? count : best;
        else go(next, count + 1, d / 2);
    }
}

int main() {
    char g[10][11] = {};
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++)
        if (scanf("%10s", g[r]) != 1) return 1;
    go(g, 1, -1);
    printf("%d\n", best > 10 ? -1 : best);
}
