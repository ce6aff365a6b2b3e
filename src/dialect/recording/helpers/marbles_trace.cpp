// The part of marbles_trace.hpp that needs the C library.

// A C program may use the name.
#undef this

#include "marbles_trace.hpp"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef __wasm__
#include <signal.h>
#endif

namespace marbles {
namespace {

const Size MOST_BYTES = 6 << 20, CHUNK = 1 << 12, MOST_TEXT = 1 << 20, MOST_SHADOWED = 1 << 11;
const Size MOST_ITEMS = 144, MOST_ITEMS_OF_A_ROW = 12, MOST_COMPOUND_ITEMS = 16;
const int MOST_PARTS = 400, DEEPEST = 5, MOST_FUNCTIONS = 1 << 12, NEAREST_WATCHES = 64;

struct Watch {
    Shape shape;
    int number;
    // The watch that a reference or a pointer shares, or its own place.
    int owner;
    unsigned long long bytes_hash, text_hash;
    // How many of its first bytes may not have been set.
    Size unset_size;
};

// What a variable's memory held when it was declared, and which of those bytes the program has used since.
struct Leftover {
    char bytes[MOST_SHADOWED];
    bool is_set[MOST_SHADOWED];
};

// The large arrays are on the heap, since WebAssembly's object files hold every zero of a static one.
char *text;
Watch *watches;
// One for each place in `watches` that has needed one.
Leftover **leftovers;
// Each function's latest call. Only those calls' variables are looked at.
Call **latest;
Call *current;
int watch_count, watch_room, globals, functions, objects, marks;
Size length, bytes;
long steps_left;
bool may_have_changed;

// Of the value that is being written.
int room, depth;
const Watch *being_written;
struct List {
    char bracket;
    Size items;
} lists[64];

void put(char letter) {
    if (length < MOST_TEXT) text[length++] = letter;
}

void put(const char *letters) {
    while (*letters) put(*letters++);
}

void put_number(unsigned long long number) {
    if (number > 9) put_number(number / 10);
    put(static_cast<char>('0' + number % 10));
}

void flush() {
    // After a crash the last event may be half written.
    while (length && text[length - 1] != '\t') length--;
    fprintf(stderr, "\n@marbles-trace %.*s\n", static_cast<int>(length), text);
    fflush(stderr);
    bytes += length;
    length = 0;
}

#ifndef __wasm__
void on_crash(int number) {
    flush();
    signal(number, SIG_DFL);
    raise(number);
}
#endif

void start() {
    if (text) return;
    text = static_cast<char *>(malloc(MOST_TEXT));
    latest = static_cast<Call **>(calloc(MOST_FUNCTIONS, sizeof *latest));
    steps_left = strtol(getenv("MARBLES_CONTROLS"), nullptr, 10);
    atexit(flush);
#ifndef __wasm__
    const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (int number : crashes) signal(number, on_crash);
#endif
}

unsigned long long hash(const void *start, Size count) {
    unsigned long long sum = 14695981039346656037ULL, word;
    const char *rest = static_cast<const char *>(start);
    for (; count >= sizeof word; rest += sizeof word, count -= sizeof word) {
        memcpy(&word, rest, sizeof word);
        sum = (sum ^ word) * 0x9E3779B97F4A7C15ULL;
        sum ^= sum >> 29;
    }
    while (count--) sum = (sum ^ static_cast<unsigned char>(*rest++)) * 1099511628211ULL;
    return sum;
}

Size size_of(const Shape &shape) {
    Size size = shape.item_size;
    for (Size count : shape.counts) size *= count ? count : 1;
    return size;
}

// Whether the bytes show that the value is as it was.
bool is_as_it_was(Watch &watch) {
    Size size = size_of(watch.shape);
    if (!watch.shape.is_plain || size > MOST_SHADOWED) return false;
    unsigned long long before = watch.bytes_hash;
    watch.bytes_hash = hash(watch.shape.address, size);
    return watch.bytes_hash == before;
}

// Gives whether it differs from what was written before.
bool write_watched(Watch &watch) {
    Size start = length;
    unsigned long long before = watch.text_hash;
    room = MOST_PARTS;
    being_written = &watch;
    write_shape(watch.shape);
    being_written = nullptr;
    watch.text_hash = hash(text + start, length - start);
    put('\t');
    return watch.text_hash != before;
}

void look_at(int first, int end) {
    for (int index = first; index < end; index++) {
        Watch &watch = watches[watches[index].owner];
        if (is_as_it_was(watch)) continue;
        Size start = length;
        put("* ");
        put_number(watch.number);
        put(' ');
        if (!write_watched(watch)) length = start;
    }
}

void add(const Watch &watch) {
    if (watch_count == watch_room) {
        watch_room = 2 * watch_room + 64;
        watches = static_cast<Watch *>(realloc(watches, watch_room * sizeof *watches));
        leftovers = static_cast<Leftover **>(realloc(leftovers, watch_room * sizeof *leftovers));
        for (int index = watch_count; index < watch_room; index++) leftovers[index] = nullptr;
    }
    watches[watch_count++] = watch;
    if (!current) globals = watch_count;
}

Size offset_in(const Watch &watch, const void *address) {
    return reinterpret_cast<Size>(address) - reinterpret_cast<Size>(watch.shape.address);
}

void take_as_unset(Watch &watch) {
    Leftover *&leftover = leftovers[watch.owner];
    if (!leftover) leftover = static_cast<Leftover *>(malloc(sizeof *leftover));
    watch.unset_size = size_of(watch.shape) < MOST_SHADOWED ? size_of(watch.shape) : MOST_SHADOWED;
    memcpy(leftover->bytes, watch.shape.address, watch.unset_size);
    memset(leftover->is_set, false, watch.unset_size);
}

void take_as_set(const void *address, Size size) {
    for (int index = watch_count - 1; index >= 0 && index >= watch_count - NEAREST_WATCHES; index--) {
        Watch &watch = watches[watches[index].owner];
        Size offset = offset_in(watch, address);
        if (offset >= watch.unset_size) continue;
        memset(leftovers[watch.owner]->is_set + offset, true, size < watch.unset_size - offset ? size : watch.unset_size - offset);
        watch.bytes_hash = 0;
    }
}

// With no owner, the variable's value is not known.
bool share(int site, int owner) {
    put_number(site);
    if (owner < 0) return put(" #0 null\t"), true;
    put(" #");
    put_number(watches[owner].number);
    put(' ');
    is_as_it_was(watches[owner]);
    write_watched(watches[owner]);
    return true;
}

} // namespace

#ifdef __wasm__
// The browser calls this after a crash.
__attribute__((export_name("marbles_flush"))) void after_a_crash() {
    if (text) flush();
}
#endif

void look() {
    if (!may_have_changed) return;
    look_at(0, globals);
    for (int function = 0; function < functions; function++) {
        Call *call = latest[function];
        if (call) look_at(call->first, call == current ? watch_count : call->end);
    }
}

bool at(int site, bool may_change) {
    start();
    look();
    may_have_changed = may_change;
    if (length > CHUNK) flush();
    if (--steps_left < 0 || bytes > MOST_BYTES) {
        put("cut\t");
        exit(0);
    }
    put_number(site);
    put('\t');
    return true;
}

bool test(int site, bool outcome) {
    put_number(site);
    put(outcome ? " 1\t" : " 0\t");
    return outcome;
}

const char *mark_text(int site) {
    static char mark[16];
    put_number(site);
    put('\t');
    flush();
    snprintf(mark, sizeof mark, "\x1e%d\x1e", ++marks);
    return mark;
}

void mark(int site) { fputs(mark_text(site), stdout); }

void *filled(void *address) {
    take_as_set(address, MOST_SHADOWED);
    return address;
}

bool is_unset(const void *address, Size size) {
    if (!being_written) return false;
    Size offset = offset_in(*being_written, address);
    if (offset >= being_written->unset_size || offset + size > being_written->unset_size) return false;
    const Leftover &leftover = *leftovers[being_written->owner];
    return !memchr(leftover.is_set + offset, true, size) && memcmp(leftover.bytes + offset, address, size) == 0;
}

void note(int site, const void *address, Size size, Write write) {
    start();
    take_as_set(address, size);
    put_number(site);
    put(' ');
    room = MOST_PARTS;
    write(address);
    put('\t');
}

bool watch(int site, const Shape &shape, Hold hold) {
    start();
    bool is_reference = hold == REFERRED || hold == REFERRED_WHILE_IT_LASTS;
    int oldest = is_reference || !current ? 0 : current->first;
    for (int index = watch_count - 1; index >= oldest; index--) {
        Watch known = watches[index];
        if (known.shape.address != shape.address || known.shape.write != shape.write) continue;
        if (size_of(known.shape) != size_of(shape)) continue;
        if (is_reference) add(known);
        return share(site, known.owner);
    }
    // A container's item may be gone by the next look.
    if (hold == REFERRED_WHILE_IT_LASTS && !shape.is_plain) return share(site, -1);
    add({shape, ++objects, watch_count, 0, 0, 0});
    if (hold == UNSET) take_as_unset(watches[watch_count - 1]);
    return share(site, watch_count - 1);
}

bool point(int site, const void *pointer, Size pointee_size) {
    start();
    for (int index = watch_count - 1; index >= 0; index--) {
        Watch known = watches[index];
        Size count = known.shape.counts[0] ? known.shape.counts[0] : 1;
        if (known.shape.address != pointer || size_of(known.shape) != count * pointee_size) continue;
        add(known);
        return share(site, known.owner);
    }
    return share(site, -1);
}

Scope::Scope() : first(watch_count) {}
Scope::~Scope() { watch_count = first; }

Call::Call(int site, int function) : site(site), function(function), first(watch_count), end(0), caller(current) {
    may_have_changed = true;
    at(site, false);
    if (caller) caller->end = first;
    hidden = latest[function];
    current = latest[function] = this;
    if (function >= functions) functions = function + 1;
}

Call::~Call() {
    look();
    may_have_changed = true;
    watch_count = first;
    latest[function] = hidden;
    current = caller;
    put_number(site + 1);
    put('\t');
}

void write_word(const char *word) {
    if (!word) return put("null");
    put('"');
    put(word);
    put('"');
}

void write_number(bool is_negative, unsigned long long size) {
    if (is_negative) put('-');
    put_number(size);
}

void write_real(double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", value);
    write_word(digits);
}

void write_text(char mark, const char *letters, Size count) {
    bool is_cut = count > MOST_ITEMS && letters[MOST_ITEMS];
    if (count > MOST_ITEMS) count = MOST_ITEMS;
    while (mark == '[' && count && (!letters[count - 1] || is_unset(letters + count - 1, 1))) count--;
    put('"');
    put(mark);
    for (Size index = 0; index < count; index++) {
        unsigned char letter = letters[index];
        if (is_unset(letters + index, 1)) {
            put("\\ufffd");
        } else if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
            put(letters[index]);
        } else {
            put("\\u00");
            put("0123456789abcdef"[letter / 16]);
            put("0123456789abcdef"[letter % 16]);
        }
    }
    put(is_cut ? "\\u2026\"" : "\"");
}

void write_shape(const Shape &shape) {
    const Size *counts = shape.counts;
    if (!counts[0]) return shape.write(shape.address);
    const char *first = static_cast<const char *>(shape.address);
    if (!counts[1] && shape.write == write_at<char>) return write_text('[', first, counts[0]);
    Shape item = {first, shape.write, shape.item_size, false, {counts[1], counts[2], 0, 0}};
    Size most = open('[', counts[0]);
    // A table of four dimensions is too large to read.
    for (Size index = 0; !counts[3] && index < counts[0] && index < most && next_item(); index++) {
        item.address = first + index * size_of(item);
        write_shape(item);
    }
    close();
}

void write_name(const char *name) {
    if (depth == 1) room = MOST_PARTS;
    put(',');
    write_word(name);
    put(',');
}

Size open(char bracket, Size count) {
    bool is_row = lists[depth % 64].bracket == '[';
    lists[++depth % 64] = {bracket, 0};
    put("[\"");
    put(bracket);
    put("\",");
    put_number(count);
    return depth > DEEPEST ? 0 : is_row ? MOST_ITEMS_OF_A_ROW : MOST_ITEMS;
}

bool next_item() {
    bool has_enough = lists[depth % 64].items++ >= MOST_COMPOUND_ITEMS && text[length - 1] == ']';
    if (room-- <= 0 || has_enough) return false;
    put(',');
    return true;
}

void close() {
    depth--;
    put(']');
}

} // namespace marbles
