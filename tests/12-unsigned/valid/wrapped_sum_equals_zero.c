//~ why: `unsigned` arithmetic wraps at 32 bits, also in a 64-bit register
//~ exit: 9
//~ if-exit 1: the sum is worked out in 64 bits, and its carry is compared too
//~ if-exit 2: the product is worked out in 64 bits, and its upper half is divided too
//~ read: Unsigned instructions
int main(void) {
    unsigned half = 2147483648u;
    if (half + half != 0u) return 1;
    if (half * 6u / 3u != 0u) return 2;
    return 9;
}
