//~ why: characters, longs and pointers are allocated too
//~ needs: long64, signed-char
//~ exit: 49
//~ if-exit 1: two live values share a register
//~ at-most 18 memory-accesses in target: only ints are given registers
//~ read: Colouring
long target(char a, unsigned long b, char *p) {
    char *q = p + a;
    unsigned char c = a + b;
    long d = q - p + c;
    a = a * c - d;
    q = q + (d - c);
    c = c + a * d;
    b = b * c + a;
    d = d * a - b;
    a = a + c + d;
    b = b - d * a;
    return (q - p) + a + b + c + d;
}

int main(void) {
    char text[4];
    if (target(1, 1, text) != -520) return 1;
    return 49;
}
