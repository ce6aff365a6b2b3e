// What an instrumented C or C++ program calls. trace/events.rs describes what it writes.
// It includes nothing, so that the program meets no names but its own.

#pragma once

namespace marbles {

typedef decltype(sizeof 0) Size;
typedef void (*Write)(const void *address);

// Memory that a variable names: one value, or an array of up to four dimensions.
struct Shape {
    const void *address;
    Write write;
    Size item_size;
    // Whether equal bytes mean an equal value.
    bool is_plain;
    Size counts[4];
};

enum Hold { OWNED, UNSET, REFERRED, REFERRED_WHILE_IT_LASTS };

bool at(int site, bool may_change);
bool test(int site, bool outcome);
void look();
void mark(int site);
const char *mark_text(int site);
bool watch(int site, const Shape &shape, Hold hold);
bool point(int site, const void *pointer, Size pointee_size);
void note(int site, const void *address, Size size, Write write);
// Whether memory holds only what was left there before it was declared. It would differ in the program itself.
bool is_unset(const void *address, Size size);
// For what `memcpy` or `memset` is about to fill.
void *filled(void *address);

// The variables that are watched after it is made are forgotten when it ends.
class Scope {
    int first;

  public:
    Scope();
    ~Scope();
};

struct Call {
    int site, function, first, end;
    Call *caller, *hidden;
    Call(int site, int function);
    ~Call();
};

void write_word(const char *word);
void write_number(bool is_negative, unsigned long long size);
void write_real(double value);
void write_text(char mark, const char *letters, Size count);
void write_shape(const Shape &shape);
void write_name(const char *name);
// Gives the most items that may follow.
Size open(char bracket, Size count);
bool next_item();
void close();

// Of the overloads that fit, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <int> void get();
template <class T> const void *address_of(const T &value) {
    return const_cast<const void *>(static_cast<const volatile void *>(__builtin_addressof(value)));
}
template <class T> void write(const T &value);
template <class T> void write_at(const void *address) { write(*static_cast<const T *>(address)); }

template <class T> void field(const char *name, const T &value) {
    write_name(name);
    write(value);
}

template <class T> auto is_table(const T &items, Rank<1>) -> decltype(void(items[0][0][0][0]), true) { return true; }
template <class T> bool is_table(const T &, Rank<0>) { return false; }
template <class T> auto bracket(const T &, Rank<2>) -> decltype(void(sizeof(typename T::mapped_type)), ':') { return ':'; }
template <class T> auto bracket(const T &, Rank<1>) -> decltype(void(sizeof(typename T::key_type)), '{') { return '{'; }
template <class T> char bracket(const T &, Rank<0>) { return '['; }

// A queue or a stack keeps its items in a member that only its heirs may name.
template <class Queue> struct Inside : Queue {
    static const typename Queue::container_type &of(const Queue &queue) { return queue.*&Inside::c; }
};

template <int Index, int Count> struct Elements {
    template <class T> static void write_all(const T &tuple) {
        if (next_item()) write(get<Index>(tuple));
        Elements<Index + 1, Count>::write_all(tuple);
    }
};
template <int Count> struct Elements<Count, Count> {
    template <class T> static void write_all(const T &) {}
};

template <class T, Size N> void write_as(const T (&array)[N], Rank<9>) {
    write_shape({array, write_at<T>, sizeof(T), false, {N, 0, 0, is_table(array, Rank<1>())}});
}
template <class T> auto write_as(const T &value, Rank<8>) -> decltype(value.marbles_fields()) { value.marbles_fields(); }
template <class T> auto write_as(const T &pair, Rank<7>) -> decltype(void(pair.first)) {
    open('(', 2);
    if (next_item()) write(pair.first);
    if (next_item()) write(pair.second);
    close();
}
template <class T> auto write_as(const T &text, Rank<6>) -> decltype(write_text(' ', text.c_str(), 0)) {
    write_text('\'', text.c_str(), text.size());
}
template <class T> auto write_as(const T &letters, Rank<5>) -> decltype(write_text(' ', letters.data(), 0)) {
    write_text('[', letters.data(), letters.size());
}
template <class T> auto write_as(const T &items, Rank<4>) -> decltype(void(items.begin()), void(items.size())) {
    Size most = open(bracket(items, Rank<2>()), items.size());
    if (is_table(items, Rank<1>())) most = 0;
    for (auto item = items.begin(); item != items.end() && most-- > 0 && next_item(); ++item) write(*item);
    close();
}
template <class T> auto write_as(const T &queue, Rank<3>) -> decltype(void(sizeof(typename T::container_type))) {
    write(Inside<T>::of(queue));
}
template <template <class...> class Tuple, class... Types>
auto write_as(const Tuple<Types...> &tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    open('(', sizeof...(Types));
    Elements<0, sizeof...(Types)>::write_all(tuple);
    close();
}
template <class T> auto write_as(const T &value, Rank<1>) -> decltype(void(value % 2 + 0ULL)) {
    if (sizeof(T) > 8 && !__is_class(T)) write_word(nullptr);
    else write_number(value < 1 && value != 0, value < 1 ? 0ULL - value : 0ULL + value);
}
template <class T> void write_as(const T &, Rank<0>) { write_word(nullptr); }

template <class T> void write_set(const T &value) { write_as(value, Rank<9>()); }
inline void write_set(bool value) { write_word(value ? "true" : "false"); }
inline void write_set(double value) { write_real(value); }
inline void write_set(float value) { write_real(value); }
inline void write_set(char letter) {
    if (letter >= ' ' && letter <= '~') write_text('\'', &letter, 1);
    else write_number(letter < 0, letter < 0 ? -letter : letter);
}

template <class T> void write(const T &value) {
    if (is_unset(address_of(value), sizeof(T))) write_word(nullptr);
    else write_set(value);
}

// The counts are apart from the type, since an array's may be known only as the program runs.
template <class T> bool keep(int site, Hold hold, const T &first, Size a = 0, Size b = 0, Size c = 0, Size d = 0) {
    Shape shape = {address_of(first), write_at<T>, sizeof(T), __is_trivially_copyable(T), {a, b, c, d}};
    return watch(site, shape, hold == UNSET && !__is_trivial(T) ? OWNED : hold);
}
// What looks like a variable may declare a function.
template <class Result, class... Types> bool keep(int, Hold, Result (&)(Types...)) { return true; }

template <class T> void note(int site, const T &value) { note(site, address_of(value), sizeof(T), write_at<T>); }
template <class T> T pass_on(int site, int, T &&value) {
    note(site, value);
    return static_cast<T &&>(value);
}

// These are given the value of `x++` or `x--`, which is the old one.
template <class T> T up(int site, int, T old) {
    T now = old;
    now++;
    note(site, now);
    return old;
}
template <class T> T down(int site, int, T old) {
    T now = old;
    now--;
    note(site, now);
    return old;
}

// C turns what `malloc` gives into any pointer, and C++ does not.
struct Memory {
    void *address;
    template <class T> operator T *() const { return static_cast<T *>(address); }
};

} // namespace marbles
