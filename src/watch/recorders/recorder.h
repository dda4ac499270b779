// Comes before a watched C or C++ solution. `watch/trace.rs` describes what it writes.
// The copy first defines BAEM_SIDE, BAEM_LENGTH, BAEM_STEPS, BAEM_STOPS and BAEM_VARIABLES.
// Other headers than these two could clash with a solution's globals, such as `time` and `index`.
#include <stdio.h>
#include <stdlib.h>

#define BAEM_API static __attribute__((unused))

typedef void (*baem_writer)(const void *value, size_t size);
// The copy defines it after the solution. It empties the buffer of `cout`.
static void baem_flush(void);

static char baem_text[1 << 20];
static size_t baem_used;
static long baem_steps = BAEM_STEPS;
static unsigned long long baem_hashes[BAEM_VARIABLES];
static int baem_is_in_list;

static void baem_put(const char *text) {
    while (*text && baem_used < sizeof baem_text - 1) baem_text[baem_used++] = *text++;
}

static void baem_number(long long number) {
    char digits[24] = {0};
    char *first = digits + 23;
    unsigned long long rest = number < 0 ? 0ULL - number : 0ULL + number;
    do *--first = (char)('0' + rest % 10); while (rest /= 10);
    if (number < 0) *--first = '-';
    baem_put(first);
}

BAEM_API void baem_integer(const void *value, size_t size) {
    if (size == 1) baem_number(*(const signed char *)value);
    else if (size == 2) baem_number(*(const short *)value);
    else baem_number(size == 4 ? *(const int *)value : *(const long long *)value);
}

BAEM_API void baem_letter(const void *value, size_t size) {
    char text[] = {'"', *(const char *)value, '"', 0};
    if (text[1] > '"' && text[1] <= 'z') baem_put(text);
    else baem_integer(value, size);
}

// How many items of a list are written.
static long baem_kept(long count, int is_grid) {
    long most = baem_is_in_list || is_grid ? BAEM_SIDE : BAEM_LENGTH;
    return count < most ? count : most;
}

// Only memory that the solution has asked for is read through a pointer.
static struct { const void *start; size_t size; } baem_blocks[1 << 15];
static int baem_block_count;

BAEM_API void *baem_note(void *start, size_t size) {
    if (baem_block_count < 1 << 15) {
        baem_blocks[baem_block_count].start = start;
        baem_blocks[baem_block_count++].size = size;
    }
    return start;
}

BAEM_API void *baem_malloc(size_t size) { return baem_note(malloc(size), size); }
BAEM_API void *baem_calloc(size_t count, size_t size) { return baem_note(calloc(count, size), count * size); }

static size_t baem_size_of(const void *start) {
    for (int index = baem_block_count; start && index--;) {
        if (baem_blocks[index].start == start) return baem_blocks[index].size;
    }
    return 0;
}

// An item of `size` bytes behind that many pointers, or an array or a grid of such.
static void baem_value(const void *value, size_t size, baem_writer write, int pointers, long rows, long columns) {
    static const void *open[112];
    static int open_count;
    if (rows > 0) {
        size_t step = (pointers ? sizeof value : size) * (columns ? columns : 1);
        long count = baem_kept(rows, columns > 4);
        int was_in_list = baem_is_in_list;
        baem_put("[");
        for (long index = 0, times; index < count; index += times) {
            const char *item = (const char *)value + index * step;
            for (times = 1; index + times < count && !__builtin_memcmp(item, item + times * step, step);) times++;
            if (index) baem_put(",");
            baem_is_in_list = 1;
            baem_value(item, size, write, pointers, columns, 0);
            if (times > 1) baem_put("*"), baem_number(times);
        }
        baem_is_in_list = was_in_list;
        baem_put("]");
    } else if (pointers > 0) {
        const void *target = *(const void *const *)value;
        long count = (long)(baem_size_of(target) / (pointers > 1 ? sizeof value : size));
        for (int index = 0; index < open_count; index++) count *= open[index] != target;
        if (count == 0 || open_count == 112) return baem_put("n");
        open[open_count++] = target;
        baem_value(target, size, write, pointers - 1, count > 1 ? count : 0, 0);
        open_count--;
    } else {
        write(value, size);
    }
}

// `name` has the bracket or the comma before it, and the colon after it.
BAEM_API void baem_field(const char *name, const void *value, size_t size, baem_writer write, int pointers, long rows, long columns) {
    int was_in_list = baem_is_in_list;
    baem_put(name);
    baem_is_in_list = 0;
    baem_value(value, size, write, pointers, rows, columns);
    baem_is_in_list = was_in_list;
}

BAEM_API void baem_begin(const char *step) {
    baem_used = 0;
    baem_steps -= *step == 'S';
    baem_put("\036");
    baem_put(baem_steps >= 0 ? step : "X");
}

BAEM_API void baem_see(int number, const void *value, size_t size, baem_writer write, int pointers, long rows, long columns) {
    size_t start = baem_used;
    unsigned long long hash = 1;
    if (baem_steps < 0) return;
    baem_put("|"), baem_number(number), baem_put("=");
    baem_value(value, size, write, pointers, rows, columns);
    for (size_t index = start; index < baem_used; index++) hash = hash * 1000003 + baem_text[index];
    if (hash == baem_hashes[number]) baem_used = start;
    baem_hashes[number] = hash;
}

BAEM_API void baem_end(void) {
    static int is_silent;
    if (is_silent) return;
    is_silent = baem_steps < 0;
    baem_put("\n");
    baem_flush();
    fwrite(baem_text, 1, baem_used, stdout);
    fflush(stdout);
    if (is_silent && BAEM_STOPS) _Exit(0);
}

#ifdef __cplusplus
namespace baem {
struct Noted {};

// Of the overloads of `put` that compile for a type, the one of the highest rank is used.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
// So that `get<0>` is looked for among a tuple's own functions.
template <int> void get();

template <class T> void write(const void *value, size_t);
template <class T> baem_writer writer(const T &) { return write<T>; }
template <class T> void put(const T &value) { write<T>((const void *)&value, 0); }
template <class T> void field(const char *name, const T &value) { baem_field(name, (const void *)&value, 0, write<T>, 0, 0, 0); }
template <class T> void see(int number, const T &value) { baem_see(number, (const void *)&value, 0, write<T>, 0, 0, 0); }

template <class T> void put(const T &, Rank<0>) { baem_put("n"); }
template <class T> auto put(const T &value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
    baem_number(static_cast<long long>(value));
}
// A pair or a tuple.
template <template <class...> class Tuple, class A, class B, class... Rest>
auto put(const Tuple<A, B, Rest...> &value, Rank<2>) -> decltype(void(get<1>(value))) {
    baem_put("["), put(get<0>(value)), baem_put(","), put(get<1>(value));
    if constexpr (sizeof...(Rest) > 0) baem_put(","), put(get<2>(value));
    baem_put("]");
}
template <class T> auto put(const T &items, Rank<3>) -> decltype(void(items.size()), void(items.begin())) {
    // A queue that was popped while empty has a huge size, and no items to read.
    long count = items.size() > 1 << 24 ? 0 : baem_kept((long)items.size(), 0);
    int was_in_list = baem_is_in_list;
    baem_put("[");
    auto item = items.begin();
    for (long index = 0; index < count; index++, ++item) {
        if (index) baem_put(",");
        baem_is_in_list = 1;
        put<typename T::value_type>(*item);
    }
    baem_is_in_list = was_in_list;
    baem_put("]");
}
template <class T> auto put(const T &text, Rank<4>) -> decltype(void(text.c_str())) {
    char quoted[26] = {'"'};
    for (size_t index = 0; index < text.size() && index < 24; index++) {
        quoted[index + 1] = text[index] >= ' ' && text[index] <= 'z' && text[index] != '"' ? text[index] : '?';
    }
    baem_put(quoted), baem_put("\"");
}
// A queue or a stack keeps its items in a protected member.
template <class T> auto put(const T &queue, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Opened : T {
        static const typename T::container_type &items(const T &queue) { return queue.*&Opened::c; }
    };
    put(Opened::items(queue));
}
// The copy adds this function to each of the solution's own classes.
template <class T> auto put(const T &value, Rank<5>) -> decltype(value.baem_fields()) { value.baem_fields(); }
template <class T> auto put(T *const &pointer, Rank<5>) -> decltype(void(sizeof(T))) {
    baem_value(&pointer, sizeof(T), write<T>, 1, 0, 0);
}
template <class T, size_t N> void put(const T (&items)[N], Rank<6>) { baem_value(items, sizeof(T), write<T>, 0, N, 0); }
template <class T, size_t N, size_t M> void put(const T (&rows)[N][M], Rank<7>) { baem_value(rows, sizeof(T), write<T>, 0, N, M); }

template <class T> void write(const void *value, size_t) { put(*static_cast<const T *>(value), Rank<7>{}); }
template <> inline void write<char>(const void *value, size_t) { baem_letter(value, 1); }
template <> inline void write<bool>(const void *value, size_t) { baem_put(*static_cast<const char *>(value) ? "t" : "f"); }
}  // namespace baem

inline void *operator new(size_t size, baem::Noted) { return baem_note(operator new(size), size); }
inline void *operator new[](size_t size, baem::Noted) { return baem_note(operator new[](size), size); }
#endif
