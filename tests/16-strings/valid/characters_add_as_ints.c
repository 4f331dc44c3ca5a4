//~ why: arithmetic on characters is done in int
//~ needs: signed-char
//~ exit: 70
//~ if-exit 1: two chars are combined in one byte
//~ if-exit 2: two unsigned chars are combined in one byte
//~ if-exit 3: characters are divided in one byte
//~ read: Integer promotions
int main(void) {
    char a = 100;
    unsigned char b = 200;
    signed char c = -128;
    char minus = -1;
    if (a + a != 200 || a * a != 10000) return 1;
    if (b + b != 400) return 2;
    if (c / minus != 128 || c % a != -28) return 3;
    return 70;
}
