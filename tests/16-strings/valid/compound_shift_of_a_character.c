//~ why: `>>=` and `<<=` promote a character and narrow the result
//~ needs: bitwise, compound-assignment, signed-char
//~ exit: 66
//~ if-exit 1: a character is shifted right with the wrong sign
//~ if-exit 2: the result is not narrowed
//~ read: Earlier extras
int main(void) {
    unsigned char a = 255;
    char b = -128;
    char c = 1;
    a >>= 1;
    b >>= 1;
    if (a != 127 || b != -64) return 1;
    if ((c <<= 8) != 0) return 2;
    return 66;
}
