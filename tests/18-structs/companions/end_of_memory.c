void *mmap(void *address, unsigned long length, int protection, int flags, int file, long offset);
int mprotect(void *address, unsigned long length, int protection);

#ifdef __mips__
#define PRIVATE_AND_ANONYMOUS 0x802
#else
#define PRIVATE_AND_ANONYMOUS 0x22
#endif

/* The first address of an inaccessible page that follows a usable one. */
char *end_of_memory(void) {
    char *pages = mmap(0, 8192, 3, PRIVATE_AND_ANONYMOUS, -1, 0);
    mprotect(pages + 4096, 4096, 0);
    return pages + 4096;
}
