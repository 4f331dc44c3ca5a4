//~ why: an unsigned long constant may use all 64 bits
//~ needs: long64
//~ exit: 51
//~ if-exit 1: the constant loses bits or is clamped
//~ if-exit 2: the largest unsigned long does not wrap to zero
//~ if-rejected: the lexer reads constants into a signed 64-bit integer
//~ if-wrong: edx is filled with the sign rather than with zeros before `div`
//~ read: Unsigned constants
int main(void) {
    unsigned long a = 18446744073709551615ul;
    if (a % 1000 != 615) return 1;
    if (a + 1 != 0) return 2;
    return 51;
}
