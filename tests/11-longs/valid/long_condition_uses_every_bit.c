//~ why: a long is true if any of its 64 bits is set
//~ needs: long64
//~ exit: 75
//~ if-exit 1: `if` tests only the low 32 bits, or longs are compared with `cmpl`
//~ if-exit 2: `?:` tests only the low 32 bits
//~ if-exit 3: `!` tests only the low 32 bits
//~ shown: first
//~ read: Implicit conversions
int main(void) {
    long a = 4294967296;
    int turns = 0;
    if (a) turns = 1;
    if (turns != 1) return 1;
    if (a ? 0 : 1) return 2;
    if (!a) return 3;
    return 75;
}
