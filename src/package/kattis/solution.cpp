// Marble Escape by breadth-first search over positions: red's cell and blue's cell together.

#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>

const int PROBLEM = 13460;

struct Position {
    int red, blue;
    std::string path;
};

int rows, cols;
std::string grid;

int roll(int cell, int step) {
    while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
    return cell;
}

// Empty if there is no way.
std::string shortest_path() {
    const int steps[] = {-1, 1, -cols, cols};
    std::set<std::pair<int, int>> seen;
    std::queue<Position> queue;
    queue.push({static_cast<int>(grid.find('R')), static_cast<int>(grid.find('B')), ""});
    for (; !queue.empty(); queue.pop()) {
        const Position from = queue.front();
        if (PROBLEM != 15653 && from.path.size() == 10) break;
        for (int direction = 0; direction < 4; direction++) {
            const int step = steps[direction];
            const std::string path = from.path + "LRUD"[direction];
            int red = roll(from.red, step), blue = roll(from.blue, step);
            if (grid[blue] == 'O') continue;
            if (grid[red] == 'O') return path;
            const bool is_red_behind = std::abs(red - from.red) > std::abs(blue - from.blue);
            if (red == blue) (is_red_behind ? red : blue) -= step;
            if (seen.insert({red, blue}).second) queue.push({red, blue, path});
        }
    }
    return "";
}

int main() {
    std::cin >> rows >> cols;
    for (std::string row; std::cin >> row;) grid += row;
    const std::string path = shortest_path();
    if (PROBLEM == 13459) std::cout << !path.empty() << '\n';
    else if (path.empty()) std::cout << "-1\n";
    else std::cout << path.size() << '\n' << (PROBLEM == 15644 ? path + '\n' : "");
}
