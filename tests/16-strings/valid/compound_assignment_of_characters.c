//~ why: `op=` promotes a character, computes, and narrows the result
//~ needs: compound-assignment, signed-char
//~ exit: 92
//~ if-exit 1: the result is not narrowed
//~ if-exit 2: `/=` divides in unsigned char
//~ if-exit 3: the right side is narrowed before the operation
//~ if-exit 4: a character is not converted to double and back
//~ read: Earlier extras
int main(void) {
    char a = 100;
    unsigned char b = 200;
    signed char c = -100;
    if ((a += 100) != -56) return 1;
    b /= -2;
    if (b != 156) return 2;
    c /= 356;
    if (c != 0) return 3;
    a *= 0.5;
    if (a != -28) return 4;
    return 92;
}
