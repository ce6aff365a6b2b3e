// Ways of writing a value that a recorder could miss or get wrong.
#include <cstring>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

struct Marble {
    int row;
    Marble *from;
    void roll() { row++; }
};
char grid[3][6], saved[3][6];

void wipe(char rows[][6], int &count, int *other) {
    rows[1][1] = '.';
    count += 2;
    *other = 9;
}

int main() {
    ios::sync_with_stdio(false);
    int rows, cols, count = 0;
    cin >> rows >> cols >> grid[0] >> grid[1];
    wipe(grid, count, &cols);
    memcpy(saved, grid, sizeof grid);
    swap(saved[1][1], saved[1][2]);
    queue<tuple<int, bool>> waiting;
    waiting.push({-1, true});
    auto [first, second] = waiting.front();
    waiting.pop();
    vector<Marble> marbles(1);
    for (Marble &marble : marbles) marble.roll();
    volatile unsigned none = 0;
    none--;
    int *heap = new int[2]{4, 5};
    cout << saved[1][1] << heap[1] << endl;
    heap = nullptr;
    return 10 / (count - 2);
}
