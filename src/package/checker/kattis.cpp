// An output validator for Kattis problem packages: replay INPUT ANSWER FEEDBACK_FOLDER < OUTPUT.
// Any shortest path is accepted. It exits with 42 for a right output and 43 for a wrong one.

#include "replay.hpp"

int main(int count, char **arguments) {
    if (count < 4) return 1;
    std::ifstream input(arguments[1]), answer(arguments[2]);
    const Result result = check(input, std::cin, answer);
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << result.why << '\n';
    if (result.finding == BAD_TEST) return 1;
    return result.finding == ACCEPTED ? 42 : 43;
}
