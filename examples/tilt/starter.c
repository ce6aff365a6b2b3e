#include <stdio.h>

typedef struct {
    int row, col;
} Marble;

int rows, cols;
char grid[10][11], directions[101];

void tilt(Marble *red, Marble *blue, int down, int across) {
    // Roll both marbles by (down, across). One that drops stays on the hole.
    // 두 구슬을 (down, across) 방향으로 굴리세요. 빠진 구슬은 구멍 칸에 둡니다.
}

int main(void) {
    Marble red = {0, 0}, blue = {0, 0};
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%10s", grid[row]) != 1) return 1;
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 'R') red = (Marble){row, col};
            if (grid[row][col] == 'B') blue = (Marble){row, col};
        }
    }
    if (scanf("%100s", directions) != 1) return 1;
    for (char *way = directions; *way; way++) {
        tilt(&red, &blue, (*way == 'D') - (*way == 'U'), (*way == 'R') - (*way == 'L'));
        int has_lost = grid[blue.row][blue.col] == 'O';
        if (has_lost || grid[red.row][red.col] == 'O') {
            printf("%s\n", has_lost ? "lose" : "win");
            break;
        }
        printf("%d %d %d %d\n", red.row, red.col, blue.row, blue.col);
    }
    return 0;
}
