//~ why: pointer arithmetic is done in 64 bits
//~ needs: long64
//~ companion: reserves_addresses.c
//~ exit: 68
//~ if-exit 1: the index is scaled in 32 bits
//~ if-exit 2: a constant index is scaled in 32 bits
//~ if-exit 3: an unsigned index is sign-extended, or a difference is cut to an int
//~ if-exit 4: a constant subscript is cut to the 32 bits of a displacement
//~ if-wrong: a scaled constant does not fit in the displacement of an address
//~ read: Pointer arithmetic
double *reserve(void);

int main(void) {
    double *p = reserve();
    int n = 600000000;
    unsigned big = 2147483648u;
    if ((long)(p + n) - (long)p != 4800000000) return 1;
    if ((long)(p + 600000000) - (long)p != 4800000000) return 2;
    if ((p + big) - p != 2147483648) return 3;
    if ((long)&p[600000000] - (long)p != 4800000000) return 4;
    return 68;
}
