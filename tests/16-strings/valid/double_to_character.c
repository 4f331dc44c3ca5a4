//~ why: a double becomes a character by way of an int
//~ needs: signed-char
//~ exit: 95
//~ if-exit 1: a negative double is converted wrongly
//~ if-exit 2: a double above 127 is converted wrongly
//~ if-exit 3: four bytes are stored into a character
//~ if-wrong: `cvttsd2si` is given a one-byte destination
//~ read: Character types
int main(void) {
    double a = -100.9;
    double b = 200.9;
    char before = 1;
    char c = a;
    unsigned char d = b;
    signed char e = a;
    if (c != -100 || e != -100) return 1;
    if (d != 200 || (unsigned char)255.5 != 255) return 2;
    if (before != 1) return 3;
    return 95;
}
