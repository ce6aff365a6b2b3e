// Ways of writing a value that a recorder could miss or get wrong.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int row, col;
} Marble;

int main(void) {
    int rows, cols, at;
    scanf("%d %d", &rows, &cols);
    int sums[rows - 1][cols - 3];
    Marble *new = malloc(sizeof *new), red = {1, 2}, *same = &red;
    for (at = 0; at < 4; at++) sums[at / 2][at % 2] = at;
    new->row = same->col = 3;
    switch (rows) {
    case 3:
        goto end;
    }
    rows = 0;
end:
    do printf("%d\n", sums[1][1]);
    while (0);
    for (;;) at++;
}
