//~ why: characters of different signs are promoted before they are compared
//~ needs: signed-char
//~ exit: 94
//~ if-exit 1: the bytes are compared without being extended
//~ if-exit 2: the common type of two character types is not int
//~ if-exit 3: the int is narrowed to the character's type
//~ if-exit 4: a char does not go on to become unsigned beside an unsigned int
//~ read: Integer promotions
int main(void) {
    char a = -1;
    unsigned char b = 255;
    unsigned char c = 1;
    if (a == b) return 1;
    if (a > c || b < c) return 2;
    if (a == 255 || b == -1) return 3;
    if (a < 1u) return 4;
    return 94;
}
