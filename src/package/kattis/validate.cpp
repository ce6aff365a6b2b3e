// An input validator for Kattis problem packages: 42 for a valid test on standard input, 43 for any other.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

void require(bool holds, const char *rule) {
    if (holds) return;
    std::cerr << "broken: " << rule << '\n';
    std::exit(43);
}

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    std::istringstream words(text);
    int rows = 0, cols = 0;
    words >> rows >> cols;
    require(3 <= rows && rows <= 10 && 3 <= cols && cols <= 10, "N and M are from 3 to 10");

    std::string clean = std::to_string(rows) + ' ' + std::to_string(cols) + '\n';
    for (int number = 0; number < rows; number++) {
        std::string row;
        words >> row;
        require(static_cast<int>(row.size()) == cols, "there are N rows of M cells");
        require(row.find_first_not_of("#.ORB") == std::string::npos, "a cell is one of # . O R B");
        const bool is_outer = number == 0 || number == rows - 1;
        require(is_outer ? row == std::string(cols, '#') : row.front() == '#' && row.back() == '#', "the border is wall");
        clean += row + '\n';
    }
    for (char piece : {'O', 'R', 'B'}) require(std::count(clean.begin(), clean.end(), piece) == 1, "O, R and B occur once");
    require(text == clean, "there is nothing else, and each line ends with one line feed");
    return 42;
}
