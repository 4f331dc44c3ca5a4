//~ why: `-` and `~` keep the type of a long
//~ needs: long64
//~ exit: 75
//~ if-exit 1: a long is negated in 32 bits
//~ if-exit 2: a long is complemented in 32 bits
//~ shown: first
//~ read: 64-bit instructions
int main(void) {
    long a = 4294967296;
    if (-a + a != 0) return 1;
    if (~a + a != -1) return 2;
    return 75;
}
