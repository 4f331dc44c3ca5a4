//~ why: a character pointer may inspect any object
//~ needs: signed-char
//~ exit: 40
//~ if-exit 1: a load through a character pointer reads more than one byte
//~ if-exit 2: a load through a `char *` is not sign-extended
//~ if-exit 3: a store through a character pointer does not reach the object
//~ read: Character types
int main(void) {
    int a = 258;
    double b = -2.0;
    unsigned char *p = (unsigned char *)&a;
    char *q = (char *)&b;
    if (p[0] != 2 || p[1] != 1) return 1;
    if (q[7] != -64) return 2;
    p[1] = 0;
    if (a != 2) return 3;
    return 40;
}
