//~ why: the negation of 0.0 is -0.0, which equals 0.0 but has another sign
//~ exit: 56
//~ if-exit 1: `-x` is computed as `0 - x`, which gives +0.0, or `0.0` and `-0.0` compare equal, so they share one constant
//~ if-exit 2: the constant 0.0 shares its label with the -0.0 that negation uses
//~ if-exit 3: doubles are compared by their bits
//~ if-exit 4: the constant -0.0 is folded to 0.0
//~ shown: first
//~ read: SSE arithmetic
int main(void) {
    double zero = 0.0;
    double minus = -zero;
    if (1.0 / minus == 1.0 / zero) return 1;
    if (1.0 / zero != 1.0 / (zero * zero)) return 2;
    if (minus != zero || minus < zero) return 3;
    if (1.0 / -0.0 == 1.0 / zero) return 4;
    return 56;
}
