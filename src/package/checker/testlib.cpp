// Checks an output of Marble Escape with its path (15644). Any shortest path is accepted.
//
// Build:  g++ -O2 -o checker checker.cpp
// Run:    checker INPUT OUTPUT [ANSWER [REPORT]]
// As with testlib, it exits with 0 (ok), 1 (wrong answer), 2 (wrong format) or 3 (the test is at fault).
// With no ANSWER, as QingdaoU's judge calls it, it solves INPUT itself and exits with 0, 1 or 255 (the test is at fault).

#include "replay.hpp"

#include <set>
#include <sstream>
#include <utility>
#include <vector>

// A right output, by breadth-first search.
std::string solve(const Board &board) {
    struct Way {
        int red, blue;
        std::string path;
    };
    std::vector<Way> ways = {{static_cast<int>(board.grid.find('R')), static_cast<int>(board.grid.find('B')), ""}};
    std::set<std::pair<int, int>> seen;
    for (size_t next = 0; next < ways.size() && ways[next].path.size() < 10; next++) {
        for (char letter : {'L', 'R', 'U', 'D'}) {
            Way way = ways[next];
            way.path += letter;
            if (!board.tilt(letter, way.red, way.blue)) continue;
            if (board.grid[way.red] == 'O') return std::to_string(way.path.size()) + " " + way.path;
            if (seen.insert({way.red, way.blue}).second) ways.push_back(way);
        }
    }
    return "-1";
}

Result check_alone(std::istream &input, std::istream &output) {
    Board board;
    if (!read_board(input, board)) return {BAD_TEST, "the input is not a board"};
    std::istringstream answer(solve(board));
    return compare(board, output, answer);
}

int main(int count, char **arguments) {
    if (count < 3) {
        std::cerr << "FAIL usage: checker INPUT OUTPUT [ANSWER [REPORT]]\n";
        return BAD_TEST;
    }
    std::ifstream input(arguments[1]), output(arguments[2]), answer;
    if (count > 3) answer.open(arguments[3]);
    const Result result = count > 3 ? check(input, output, answer) : check_alone(input, output);
    const char *const headings[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    std::cerr << headings[result.finding] << result.why << '\n';
    if (count > 4 && !(std::ofstream(arguments[4]) << result.why << std::endl)) return BAD_TEST;
    if (count == 3 && result.finding != ACCEPTED) return result.finding == BAD_TEST ? 255 : 1;
    return result.finding;
}
