// A solution of 13460 that moves the letters on a copy of the grid.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;
const int LIMIT = 10, GONE = -1;
const int DOWN[] = {0, 0, -1, 1}, ACROSS[] = {-1, 1, 0, 0};
int rows, cols;

int find(const Grid& grid, char letter) {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (grid[row][col] == letter) return row * cols + col;
    return GONE;
}

void roll(Grid& grid, char letter, int way) {
    int cell = find(grid, letter);
    if (cell == GONE) return;
    int row = cell / cols, col = cell % cols;
    grid[row][col] = '.';
    while (grid[row + DOWN[way]][col + ACROSS[way]] == '.') {
        row += DOWN[way];
        col += ACROSS[way];
    }
    if (grid[row + DOWN[way]][col + ACROSS[way]] != 'O') grid[row][col] = letter;
}

Grid tilted(const Grid& grid, int way) {
    Grid copy = grid;
    // Red rolls twice, since blue may have been in its way.
    for (char letter : {'R', 'B', 'R'}) roll(copy, letter, way);
    return copy;
}

int best = LIMIT + 1;

void search(const Grid& grid, int tilts, int last) {
    if (tilts == LIMIT) return;
    for (int way = 0; way < 4; way++) {
        if (way / 2 == last / 2) continue;
        Grid after = tilted(grid, way);
        int red = find(after, 'R'), blue = find(after, 'B');
        if (blue == GONE) continue;
        if (red == GONE) best = std::min(best, tilts + 1);
        else search(after, tilts + 1, way);
    }
}

int main() {
    std::cin >> rows >> cols;
    Grid start(rows);
    for (std::string& row : start) std::cin >> row;
    search(start, 0, 4);
    std::cout << (best <= LIMIT ? best : -1) << '\n';
}
