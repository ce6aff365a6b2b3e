// What a rewritten C or C++ program calls. explain/follow/log.rs describes the log.
// It includes nothing, so that the program meets no names but its own.

#pragma once

namespace marbles {

bool on(int number);
bool logs_outer();
void at(int statement);
bool test(int statement, bool outcome);
// Starts a value, unless the log is silent.
bool open(int site);
void close();
void word(const char *text);
void number(long long value);
// Whether the value that is being written has room for more.
bool has_room();
void next_value();

class Call {
    int site;
    bool is_logged;

  public:
    explicit Call(int site) : site(site), is_logged(false) {}
    ~Call();
    bool open();
    void close();
};

// Of the overloads that fit, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <int> void get();
template <class T> void flatten(const T &value);

inline void each() {}
template <class T, class... Rest> void each(const T &value, const Rest &...rest) {
    next_value();
    flatten(value);
    each(rest...);
}

template <class Iterator> void sequence(Iterator item, Iterator end) {
    word("[");
    for (int count = 0; item != end && count < 144 && has_room(); ++item, ++count) flatten(*item);
    word("]");
}

template <int Index, int Count> struct Elements {
    template <class T> static void flatten_all(const T &tuple) {
        flatten(get<Index>(tuple));
        Elements<Index + 1, Count>::flatten_all(tuple);
    }
};
template <int Count> struct Elements<Count, Count> {
    template <class T> static void flatten_all(const T &) {}
};

template <class T, decltype(sizeof 0) N> void write(const T (&array)[N], Rank<7>) { sequence(array, array + N); }
template <class T> auto write(const T &value, Rank<6>) -> decltype(value.marbles_fields()) {
    word("[");
    value.marbles_fields();
    word("]");
}
template <class T> auto write(const T &pair, Rank<5>) -> decltype(void(pair.first)) {
    word("[");
    flatten(pair.first);
    flatten(pair.second);
    word("]");
}
template <class T> auto write(const T &items, Rank<4>) -> decltype(void(items.begin())) {
    sequence(items.begin(), items.end());
}
template <template <class...> class Tuple, class... Types>
auto write(const Tuple<Types...> &tuple, Rank<3>) -> decltype(void(get<0>(tuple))) {
    word("[");
    Elements<0, sizeof...(Types)>::flatten_all(tuple);
    word("]");
}
// A grid that is passed to a function arrives as a pointer to its first row.
template <class T, decltype(sizeof 0) N> void write(T (*const &rows)[N], Rank<2>) {
    sequence(rows, rows + (N < 11 ? N : 11));
}
template <class T> auto write(T *const &pointer, Rank<2>) -> decltype(pointer->marbles_fields()) {
    if (pointer) flatten(*pointer);
    else word("n");
}
template <class T> auto write(const T &value, Rank<1>) -> decltype(void(value % 2)) { number(value); }
template <class T> void write(const T &, Rank<0>) { word("n"); }

template <class T> void flatten(const T &value) { write(value, Rank<7>()); }

template <class T> T pass_on(int site, T &&value) {
    if (open(site)) {
        each(value);
        close();
    }
    return static_cast<T &&>(value);
}

template <class... Types> void as_tuple(int site, const Types &...values) {
    if (open(site)) {
        word("[");
        each(values...);
        word("]");
        close();
    }
}

template <class Q> auto newest(int site, Q &queue, Rank<2>) -> decltype(void(queue.back())) { pass_on(site, queue.back()); }
template <class Q> auto newest(int site, Q &stack, Rank<1>) -> decltype(void(stack.top())) { pass_on(site, stack.top()); }
template <class Q> void newest(int, Q &, Rank<0>) {}
template <class Q> void put_last(int site, Q &queue) { newest(site, queue, Rank<2>()); }
template <class Q> void put_first(int site, Q &queue) { pass_on(site, queue.front()); }

} // namespace marbles
