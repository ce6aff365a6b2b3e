// The part of marbles_log.hpp that needs the C library.

#include "marbles_log.hpp"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace marbles {
namespace {

const int LOGS = 1, LOGS_OUTER = 2, SKIPS_REPEATS = 4, STOPPED = 97;
const int MOST_EVENTS = 60000, MOST_WORDS_IN_A_VALUE = 400, MOST_SWITCHES = 1 << 14, MOST_CALLS = 1 << 18;
const size_t MOST_TEXT = 7 << 20;

// The large arrays are on the heap, since WebAssembly's object files hold every zero of a static one.
char *text;
size_t length, value_start;
int events, words_in_value;
bool is_cut;
// How many calls deep the program is within one that repeats an earlier call.
int repeat_depth;
unsigned long long *calls_seen;

bool switches[MOST_SWITCHES];
long most_statements = -1, options, flipped_test, statements, tests;

void finish() { fprintf(stderr, "\n@marbles-log %ld %s %s\n", statements, text, is_cut ? "cut" : "end"); }

void start() {
    text = static_cast<char *>(calloc(MOST_TEXT, 1));
    calls_seen = static_cast<unsigned long long *>(calloc(MOST_CALLS, sizeof *calls_seen));
    char *rest = getenv("MARBLES_CONTROLS");
    most_statements = strtol(rest, &rest, 10);
    options = strtol(rest, &rest, 10);
    flipped_test = strtol(rest, &rest, 10);
    while (*rest) switches[strtol(rest, &rest, 10) % MOST_SWITCHES] = true;
    atexit(finish);
}

void count_statement() {
    if (most_statements < 0) start();
    if (++statements <= most_statements) return;
    finish();
    _Exit(STOPPED);
}

bool has_room_for_an_event() {
    if (!(options & LOGS) || is_cut || repeat_depth) return false;
    is_cut = ++events > MOST_EVENTS || length > MOST_TEXT - (1 << 20);
    return !is_cut;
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

#ifdef __wasm__
// The browser calls this after a crash.
__attribute__((export_name("marbles_finish"))) void after_a_crash() {
    if (text) finish();
}
#endif

bool on(int number) {
    if (most_statements < 0) start();
    return switches[number];
}

bool logs_outer() { return options & LOGS_OUTER; }

void word(const char *word) {
    size_t size = strlen(word);
    if (length + size + 2 > MOST_TEXT) return;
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
    count_statement();
    if (has_room_for_an_event()) number(statement);
}

bool test(int statement, bool outcome) {
    count_statement();
    tests++;
    if (has_room_for_an_event()) {
        word("t");
        number(statement);
        number(tests);
    }
    return outcome != (tests == flipped_test);
}

bool open(int site) {
    if (most_statements < 0) start();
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
    if (was_seen(text + value_start) && (options & SKIPS_REPEATS)) repeat_depth = 1;
}

Call::~Call() {
    if (!is_logged || is_cut) return;
    repeat_depth = 0;
    word("r");
}

} // namespace marbles
