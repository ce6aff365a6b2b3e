// Checks an output of Marble Escape with its path (15644). Any shortest path is accepted.
//
// Build:  g++ -O2 -o checker checker.cpp
// Run:    checker INPUT OUTPUT ANSWER [REPORT]
// As with testlib, it exits with 0 (ok), 1 (wrong answer), 2 (wrong format) or 3 (the test is at fault).

#include "replay.hpp"

int main(int count, char **arguments) {
    if (count < 4) {
        std::cerr << "FAIL usage: checker INPUT OUTPUT ANSWER [REPORT]\n";
        return BAD_TEST;
    }
    std::ifstream input(arguments[1]), output(arguments[2]), answer(arguments[3]);
    const Result result = check(input, output, answer);
    const char *const headings[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    std::cerr << headings[result.finding] << result.why << '\n';
    if (count > 4 && !(std::ofstream(arguments[4]) << result.why << std::endl)) return BAD_TEST;
    return result.finding;
}
