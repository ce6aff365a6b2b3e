// Reports an index outside an array as the undefined-behaviour sanitizer does, whose library
// WebAssembly lacks. The structures are those that clang passes.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct type {
    uint16_t kind, details;
    char name[1];
};

struct overrun {
    const char *file;
    uint32_t line, column;
    const struct type *array, *index;
};

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds_abort(const struct overrun *at, intptr_t index) {
    // An index wider than a pointer comes by its address. The details hold the width's logarithm, doubled.
    long long value = at->index->details / 2 > 5 ? *(const long long *)index : index;
    fprintf(stderr, "%s:%u:%u: runtime error: index %lld out of bounds for type %s\n", at->file, at->line, at->column,
            value, at->array->name);
    _Exit(1);
}
