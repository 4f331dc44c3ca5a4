// Under MIPS's convention, these go to the 16 bytes that the caller must leave free.
static int read(volatile int *place) {
    return *place;
}

int total(int a, int b, int c, int d) {
    return read(&a) + read(&b) + read(&c) + read(&d);
}
