// A solution of 13460 that moves the letters on a copy of the grid.

#include <algorithm>
#include <iostream>
#include <queue>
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

struct Position {
    Grid grid;
    int tilts;
};

int search(const Grid& start) {
    bool seen[100][100] = {};
    std::queue<Position> queue;
    seen[find(start, 'R')][find(start, 'B')] = true;
    queue.push({start, 0});
    while (!queue.empty()) {
        Position from = queue.front();
        queue.pop();
        if (from.tilts == LIMIT) break;
        for (int way = 0; way < 4; way++) {
            Grid after = tilted(from.grid, way);
            int red = find(after, 'R'), blue = find(after, 'B');
            if (blue == GONE) continue;
            if (red == GONE) return from.tilts + 1;
            if (seen[red][blue]) continue;
            seen[red][blue] = true;
            queue.push({after, from.tilts + 1});
        }
    }
    return -1;
}

int main() {
    std::cin >> rows >> cols;
    Grid start(rows);
    for (std::string& row : start) std::cin >> row;
    std::cout << search(start) << '\n';
}
