/* The functions of libc that the tests and their companions call, for a target that has no libc.
   This text follows checks.c. */

typedef __SIZE_TYPE__ size_t;

enum { HEAP_BYTES = 1 << 28, BLOCK_ALIGNMENT = 16 };

REPLACEABLE int abs(int n) { return n < 0 ? -n : n; }
REPLACEABLE long labs(long n) { return n < 0 ? -n : n; }

REPLACEABLE void *memcpy(void *to, const void *from, size_t count) {
    while (count-- > 0) ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

REPLACEABLE void *memset(void *to, int byte, size_t count) {
    while (count-- > 0) ((char *)to)[count] = byte;
    return to;
}

REPLACEABLE int memcmp(const void *left, const void *right, size_t count) {
    const unsigned char *a = left, *b = right;
    for (; count > 0; count--, a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}

REPLACEABLE size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

REPLACEABLE int strcmp(const char *left, const char *right) {
    while (*left && *left == *right) left++, right++;
    return (unsigned char)*left - (unsigned char)*right;
}

REPLACEABLE int puts(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    __checks_write(1, text, length);
    __checks_write(1, "\n", 1);
    return 1;
}

/* Nothing is used twice, so each block starts as zeros. Its size stands just before it. */
static void *allocate(size_t size) {
    static _Alignas(BLOCK_ALIGNMENT) char heap[HEAP_BYTES];
    static size_t used;
    if (size >= HEAP_BYTES || used + size + 2 * BLOCK_ALIGNMENT > HEAP_BYTES) return 0;
    size_t *block = (size_t *)(heap + used + BLOCK_ALIGNMENT);
    used += (size / BLOCK_ALIGNMENT + 2) * BLOCK_ALIGNMENT;
    block[-1] = size;
    return block;
}

REPLACEABLE void *malloc(size_t size) { return allocate(size); }
REPLACEABLE void free(void *block) {}

REPLACEABLE void *calloc(size_t count, size_t size) {
    return size == 0 || count <= HEAP_BYTES / size ? allocate(count * size) : 0;
}

REPLACEABLE void *realloc(void *old, size_t size) {
    char *block = allocate(size);
    size_t kept = old && block ? ((size_t *)old)[-1] : 0;
    for (size_t index = 0; index < kept && index < size; index++) block[index] = ((char *)old)[index];
    return block;
}
