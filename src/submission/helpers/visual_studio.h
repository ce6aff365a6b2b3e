/* Stands in for what only Visual Studio's library has. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In C++ the size after an array may be left out, so these count their arguments. */
#define MARBLES_FIRST(first, ...) first
#define MARBLES_THIRD(first, second, third, ...) third
#define MARBLES_LAST(first, ...) MARBLES_THIRD(first, __VA_ARGS__, MARBLES_FIRST(__VA_ARGS__, 0), 0)

static inline char *marbles_read_line(char *line) {
    if (!fgets(line, 1 << 16, stdin)) return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}

#undef _countof
#undef _tmain
#undef __max
#undef __min
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define gets_s(...) marbles_read_line(MARBLES_FIRST(__VA_ARGS__, 0))
#define strcpy_s(...) strcpy(MARBLES_FIRST(__VA_ARGS__, 0), MARBLES_LAST(__VA_ARGS__))
#define strcat_s(...) strcat(MARBLES_FIRST(__VA_ARGS__, 0), MARBLES_LAST(__VA_ARGS__))
#define memcpy_s(to, size, from, count) memcpy(to, from, count)
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _getch() 0
#define _tmain main
#define _TCHAR char
#ifndef _WIN32
#define __int64 long long
#endif
