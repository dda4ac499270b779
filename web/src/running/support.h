// Included before every C or C++ solution. `inside/wasi.ts` provides the two imports.
#ifdef __cplusplus
extern "C" {
#endif

struct __baem_place {
    const char *file;
    unsigned line;
};

__attribute__((import_module("baem"), import_name("tick"))) void __baem_tick(void);
__attribute__((import_module("baem"), import_name("object"))) void __baem_object(unsigned line, int is_index, int index);

// Clang calls this at every branch. Now and then it lets the limits be tested.
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
    static unsigned branches;
    if (++branches % 16384 == 0) __baem_tick();
}

// Where malloc gets its memory. A browser takes milliseconds each time that the memory grows,
// which would count as the program's time, so it grows 8 MB further than is asked.
__attribute__((no_sanitize("coverage"))) void *__wrap_sbrk(long bytes) {
    const unsigned long page = 65536, spare_pages = 128;
    // Not 0 at first, or it would lie after the program's arrays, where a stray write could reach it.
    static unsigned long end = 1;
    unsigned long size = __builtin_wasm_memory_size(0) * page;
    if (end == 1) end = size;
    int fits = bytes >= 0 && (unsigned long)bytes <= size - end;
    if (!fits && (bytes < 0 || (long)__builtin_wasm_memory_grow(0, bytes / page + spare_pages) < 0)) return (void *)-1;
    end += bytes;
    return (void *)(end - bytes);
}

// Clang's own library for these two is not built for WebAssembly.
void __ubsan_handle_out_of_bounds_abort(struct __baem_place *place, int index) {
    __baem_object(place->line, 1, index);
}

void __ubsan_handle_missing_return(struct __baem_place *place) {
    __baem_object(place->line, 0, 0);
}

#ifdef __cplusplus
}
#endif
