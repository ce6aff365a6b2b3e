#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

enum Finding { ACCEPTED, WRONG, UNREADABLE, BAD_TEST };

struct Result {
    Finding finding;
    std::string why;
};

struct Board {
    int cols;
    std::string grid;

    int roll(int cell, int step) const {
        while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
        return cell;
    }

    // Returns whether blue is still on the board.
    bool tilt(char letter, int &red, int &blue) const {
        const int step = letter == 'L' ? -1 : letter == 'R' ? 1 : letter == 'U' ? -cols : cols;
        const int red_end = roll(red, step), blue_end = roll(blue, step);
        if (grid[blue_end] == 'O') return false;
        const bool is_red_behind = std::abs(red_end - red) > std::abs(blue_end - blue);
        red = red_end;
        blue = blue_end;
        if (red == blue) (is_red_behind ? red : blue) -= step;
        return true;
    }

    // What is wrong with a path of the letters L, R, U and D, or nothing if its last tilt wins.
    std::string fault_in(const std::string &path) const {
        int red = static_cast<int>(grid.find('R')), blue = static_cast<int>(grid.find('B'));
        for (char letter : path) {
            if (grid[red] == 'O') return "the path goes on after red has dropped";
            if (!tilt(letter, red, blue)) return "blue drops";
        }
        return grid[red] == 'O' ? "" : "red does not drop";
    }
};

bool read_board(std::istream &input, Board &board) {
    int rows = 0;
    if (!(input >> rows >> board.cols) || rows < 3 || rows > 10 || board.cols < 3 || board.cols > 10) return false;
    for (int number = 0; number < rows; number++) {
        std::string row;
        if (!(input >> row) || static_cast<int>(row.size()) != board.cols) return false;
        const bool is_outer = number == 0 || number == rows - 1;
        if (is_outer ? row != std::string(board.cols, '#') : row.front() != '#' || row.back() != '#') return false;
        board.grid += row;
    }
    return board.grid.find('R') != std::string::npos && board.grid.find('B') != std::string::npos;
}

// Reads an output and replays its path. `tilts` becomes its count, or -1 if it says that there is no way.
Result read_output(std::istream &output, const Board &board, int &tilts) {
    std::string count, path, rest;
    if (!(output >> count)) return {UNREADABLE, "the output is empty"};
    if (count.compare(0, 3, "\xEF\xBB\xBF") == 0) count.erase(0, 3);
    tilts = count.size() < 9 ? std::atoi(count.c_str()) : 0;
    if (std::to_string(tilts) != count) return {UNREADABLE, "the output does not start with a whole number"};
    if (tilts != -1) {
        if (tilts < 1 || tilts > 10) return {WRONG, "the count is neither -1 nor from 1 to 10"};
        if (!(output >> path)) return {UNREADABLE, "the path is missing"};
        if (path.find_first_not_of("LRUD") != std::string::npos) return {UNREADABLE, "the path has a letter other than L, R, U and D"};
        if (static_cast<int>(path.size()) != tilts) return {WRONG, "the path's length is not the count"};
        const std::string fault = board.fault_in(path);
        if (!fault.empty()) return {WRONG, fault};
    }
    if (output >> rest) return {UNREADABLE, "there is more after the answer"};
    return {ACCEPTED, ""};
}

Result compare(const Board &board, std::istream &output, std::istream &answer) {
    int fewest = 0, tilts = 0;
    const Result stored = read_output(answer, board, fewest);
    if (stored.finding != ACCEPTED) return {BAD_TEST, "in the stored answer, " + stored.why};
    const Result given = read_output(output, board, tilts);
    if (given.finding != ACCEPTED) return given;
    if (tilts == fewest) return {ACCEPTED, "the answer is " + std::to_string(tilts)};
    if (tilts != -1 && (fewest == -1 || tilts < fewest)) return {BAD_TEST, "the output is better than the stored answer"};
    return {WRONG, "expected " + std::to_string(fewest) + ", found " + std::to_string(tilts)};
}

Result check(std::istream &input, std::istream &output, std::istream &answer) {
    Board board;
    if (!read_board(input, board)) return {BAD_TEST, "the input is not a board"};
    return compare(board, output, answer);
}
