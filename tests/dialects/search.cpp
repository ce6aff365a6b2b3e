#include <iostream>
#include <queue>
using namespace std;

struct State { int rx, bx, count; };
char row[12];

int roll(int x) {
    return row[x + 1] == '#' ? x : roll(x + 1);
}

int main() {
    cin >> row;
    queue<State> q;
    q.push({1, 2, 0});
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.count > 10) break;
        cout << now.count;
        q.push({roll(now.rx), roll(now.bx), now.count + 1});
    }
}
