// The part of marbles_switches.hpp that needs the C library.

#include "marbles_switches.hpp"

#include <stdio.h>
#include <stdlib.h>

namespace marbles {
namespace {

const int STOPPED = 97, MOST_SWITCHES = 1 << 14;

bool switches[MOST_SWITCHES];
long most_statements = -1, statements;

void finish() { fprintf(stderr, "\n@marbles-count %ld\n", statements); }

void start() {
    char *rest = getenv("MARBLES_CONTROLS");
    most_statements = strtol(rest, &rest, 10);
    while (*rest) switches[strtol(rest, &rest, 10) % MOST_SWITCHES] = true;
    atexit(finish);
}

} // namespace

bool on(int number) {
    if (most_statements < 0) start();
    return switches[number];
}

void count() {
    if (most_statements < 0) start();
    if (++statements <= most_statements) return;
    finish();
    _Exit(STOPPED);
}

} // namespace marbles
