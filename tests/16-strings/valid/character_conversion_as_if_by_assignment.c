//~ why: assignments, arguments and results narrow to a character type
//~ needs: signed-char
//~ exit: 76
//~ if-exit 1: the value of an assignment is not narrowed
//~ if-exit 2: a returned value is not narrowed
//~ if-exit 3: an argument is not narrowed
//~ if-exit 4: an initialiser in a list is not narrowed
//~ read: Character types
char low_byte(int a) { return a; }
int same(unsigned char a) { return a; }

int main(void) {
    char a;
    unsigned char b[2] = {-1, 258};
    if ((a = 300) != 44) return 1;
    if (low_byte(511) != -1) return 2;
    if (same(-1) != 255 || same(257) != 1) return 3;
    if (b[0] != 255 || b[1] != 2) return 4;
    return 76;
}
