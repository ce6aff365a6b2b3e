#include <iostream>
#include <string>

struct Marble {
    int row, col;
};

int rows, cols;
std::string grid[10], directions;

void tilt(Marble &red, Marble &blue, int down, int across) {
    // Roll both marbles by (down, across). One that drops stays on the hole.
    // 두 구슬을 (down, across) 방향으로 굴리세요. 빠진 구슬은 구멍 칸에 둡니다.
}

int main() {
    Marble red = {}, blue = {};
    std::cin >> rows >> cols;
    for (int row = 0; row < rows; row++) {
        std::cin >> grid[row];
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 'R') red = {row, col};
            if (grid[row][col] == 'B') blue = {row, col};
        }
    }
    std::cin >> directions;
    for (char way : directions) {
        tilt(red, blue, (way == 'D') - (way == 'U'), (way == 'R') - (way == 'L'));
        bool has_lost = grid[blue.row][blue.col] == 'O';
        if (has_lost || grid[red.row][red.col] == 'O') {
            std::cout << (has_lost ? "lose" : "win") << '\n';
            break;
        }
        std::cout << red.row << ' ' << red.col << ' ' << blue.row << ' ' << blue.col << '\n';
    }
}
