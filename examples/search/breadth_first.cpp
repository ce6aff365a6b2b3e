// A solution of 13460. A cell is one number: row * cols + col.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>

const int LIMIT = 10;
int rows, cols;
std::string grid;

struct Position {
    int red, blue, tilts;
};

int roll(int cell, int step) {
    while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
    return cell;
}

Position tilt(Position from, int step) {
    Position to = {roll(from.red, step), roll(from.blue, step), from.tilts + 1};
    if (to.red != to.blue || grid[to.red] == 'O') return to;
    if (std::abs(to.red - from.red) > std::abs(to.blue - from.blue)) to.red -= step;
    else to.blue -= step;
    return to;
}

int search(Position start) {
    bool seen[100][100] = {};
    std::queue<Position> queue;
    seen[start.red][start.blue] = true;
    queue.push(start);
    while (!queue.empty()) {
        Position from = queue.front();
        queue.pop();
        if (from.tilts == LIMIT) break;
        for (int step : {-1, 1, -cols, cols}) {
            Position to = tilt(from, step);
            if (grid[to.blue] == 'O') continue;
            if (grid[to.red] == 'O') return to.tilts;
            if (seen[to.red][to.blue]) continue;
            seen[to.red][to.blue] = true;
            queue.push(to);
        }
    }
    return LIMIT + 1;
}

int main() {
    std::cin >> rows >> cols;
    for (std::string row; std::cin >> row;) grid += row;
    int red = grid.find('R'), blue = grid.find('B');
    int fewest = search({red, blue, 0});
    std::cout << (fewest <= LIMIT ? fewest : -1) << '\n';
}
