//~ why: a carry crosses from the low half to the high half
//~ needs: long64
//~ exit: 86
//~ if-exit 1: longs are added in 32 bits
//~ if-exit 2: longs are subtracted in 32 bits
//~ read: 64-bit instructions
//~ shown: first
int main(void) {
    long a = 4294967295;
    long b = 1;
    if (a + b != 4294967296) return 1;
    if (b - a - a + 8589934589 != 0) return 2;
    return 86;
}
