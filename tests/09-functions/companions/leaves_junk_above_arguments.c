int first_wrong(int zero, int negative, int c, int d, int e, int f, int on_stack);

// On x86-64 the upper half of each argument's place is junk, as the ABI allows.
int main(void) {
#ifdef __x86_64__
    typedef int Wide(long, long, long, long, long, long, long);
    Wide *volatile call = (Wide *)first_wrong;
    long junk = 0x1234L << 32;
    return call(junk, junk + (unsigned)-45, junk + 3, junk + 4, junk + 5, junk + 6, junk + 7);
#else
    return first_wrong(0, -45, 3, 4, 5, 6, 7);
#endif
}
