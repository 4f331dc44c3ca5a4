//~ why: a conversion between character types keeps the byte and changes the sign
//~ needs: signed-char
//~ exit: 92
//~ if-exit 1: a cast to unsigned char is dropped
//~ if-exit 2: a cast from unsigned char is dropped
//~ if-exit 3: a cast between char and signed char changes the value
//~ read: Character types
int main(void) {
    char a = -1;
    unsigned char b = 200;
    signed char c = -100;
    if ((unsigned char)a != 255 || (unsigned char)c != 156) return 1;
    if ((char)b != -56 || (signed char)b != -56) return 2;
    if ((signed char)a != -1 || (char)c != -100) return 3;
    return 92;
}
