// The part of marbles_log.hpp that needs the C library.

#include "marbles_log.hpp"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace marbles {
namespace {

const int STOP_AT_BOUND = 2, STOPPED = 97;
const int MOST_EVENTS = 60000, MOST_WORDS_IN_A_VALUE = 400, MOST_SWITCHES = 1 << 14, MOST_CALLS = 1 << 18;

char text[7 << 20];
size_t length, value_start;
int events, words_in_value;
bool is_cut;
// How many calls deep the program is within one that repeats an earlier call.
int repeat_depth;
unsigned long long calls_seen[MOST_CALLS];

// The first number is the bound on rounds, and the rest are switches.
bool switches[MOST_SWITCHES];
long long most_rounds = -1, rounds;

void finish() {
    if (length) fprintf(stderr, "\n@marbles-log\n%s %s\n", text, is_cut ? "cut" : "end");
}

void start() {
    char *rest = getenv("MARBLES_EDITS");
    most_rounds = rest ? strtol(rest, &rest, 10) : 0;
    while (rest && *rest) switches[strtol(rest, &rest, 10) % MOST_SWITCHES] = true;
    atexit(finish);
}

bool has_room_for_an_event() {
    if (!is_cut && !repeat_depth) is_cut = ++events > MOST_EVENTS || length > sizeof text - (1 << 20);
    if (most_rounds < 0) start();
    if (is_cut && on(STOP_AT_BOUND)) exit(0);
    return !is_cut && !repeat_depth;
}

bool was_seen(const char *record) {
    unsigned long long hash = 1;
    while (*record) hash = (hash ^ *record++) * 1099511628211ULL;
    int place = hash % MOST_CALLS;
    while (calls_seen[place] && calls_seen[place] != hash) place = (place + 1) % MOST_CALLS;
    bool is_old = calls_seen[place];
    calls_seen[place] = hash;
    return is_old;
}

} // namespace

bool on(int number) {
    if (most_rounds < 0) start();
    return switches[number];
}

void tick() {
    if (most_rounds < 0) start();
    if (++rounds > most_rounds && most_rounds) _Exit(STOPPED);
}

void word(const char *word) {
    size_t size = strlen(word);
    if (length + size + 2 > sizeof text) return;
    memcpy(text + length, word, size);
    length += size;
    text[length++] = ' ';
    words_in_value++;
}

void number(long long value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%ld", static_cast<long>(value));
    word(digits);
}

void at(int statement) {
    if (has_room_for_an_event()) number(statement);
}

bool open(int site) {
    if (!has_room_for_an_event()) return false;
    value_start = length;
    word("v");
    number(site);
    word("[");
    return true;
}

void close() { word("]"); }
bool has_room() { return words_in_value < MOST_WORDS_IN_A_VALUE; }
void next_value() { words_in_value = 0; }

bool Call::open() {
    is_logged = marbles::open(site);
    if (is_logged) word("[");
    return is_logged;
}

void Call::close() {
    word("] ]");
    // A call that repeats an earlier one has nothing new to show.
    if (was_seen(text + value_start) && !on(STOP_AT_BOUND)) repeat_depth = 1;
}

Call::~Call() {
    if (!is_logged || is_cut) return;
    repeat_depth = 0;
    word("r");
}

} // namespace marbles
