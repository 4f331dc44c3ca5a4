//~ why: `<<=` and `>>=` work in the type of the left side
//~ needs: bitwise, compound-assignment, long64
//~ exit: 86
//~ if-exit 1: a long is shifted in the type of the count, or a constant count is cut to five bits even when a long is shifted
//~ if-exit 2: an int is shifted in the type of the count
//~ read: Earlier extras
int main(void) {
    long a = 3;
    int b = -64;
    a <<= 33;
    if (a != 25769803776) return 1;
    b >>= 2l;
    if (b != -16) return 2;
    return 86;
}
