//~ why: the type is part of an expression
//~ needs: signed-char
//~ exit: 45
//~ if-exit 1: a signed and an unsigned operation are taken for the same
//~ if-exit 2: two different conversions are taken for the same
//~ read: Beyond the four passes
int in[1] = {8};

int main(void) {
    int a = -in[0];
    unsigned b = a;
    if (a / 2 == b / 2 || (a < 1) == (b < 1)) return 1;
    if ((char)a == (unsigned char)a || (double)a == (double)b) return 2;
    return 45;
}
