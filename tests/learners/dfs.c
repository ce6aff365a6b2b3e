/* Backtracking over cell numbers, turning at every tilt. */
#include <stdio.h>
#include <string.h>

char g[10][16], *hole;

int go(char *red, char *blue, int count, int axis) {
    int best = 99, steps[] = {1, -1, 16, -16};
    for (int d = 0; d < 4 && count <= 10; d++) {
        char *r = red, *b = blue;
        int s = steps[d];
        while (r != hole && r[s] != '#') r += s;
        while (b != hole && b[s] != '#') b += s;
        if (d / 2 == axis || b == hole) continue;
        if (r == hole) return count;
        if (r == b) *((blue - red) * s > 0 ? &r : &b) -= s;
        int found = go(r, b, count + 1, d / 2);
        if (found < best) best = found;
    }
    return best;
}

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    hole = memchr(g, 'O', sizeof g);
    int best = go(memchr(g, 'R', sizeof g), memchr(g, 'B', sizeof g), 1, -1);
    printf("%d\n", best == 99 ? -1 : best);
}
