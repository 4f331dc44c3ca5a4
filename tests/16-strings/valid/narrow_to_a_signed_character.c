//~ why: a conversion to a signed character type keeps the low byte
//~ needs: signed-char
//~ exit: 74
//~ if-exit 1: an int keeps more than its low byte
//~ if-exit 2: bit 7 of a long does not become the sign
//~ if-exit 3: an unsigned value is narrowed wrongly
//~ if-exit 4: a constant is not cut to one byte
//~ if-wrong: `movb` is given an immediate of more than one byte, or the name of a wide register
//~ read: Character types
int main(void) {
    int a = 383;
    long b = 384;
    unsigned c = 4294967295u;
    unsigned long d = 513;
    if ((char)a != 127) return 1;
    if ((char)b != -128 || (signed char)b != -128) return 2;
    if ((signed char)c != -1 || (char)d != 1) return 3;
    if ((char)511 != -1) return 4;
    return 74;
}
