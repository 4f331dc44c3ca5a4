//~ why: a character index is extended by its own sign
//~ needs: signed-char
//~ exit: 83
//~ if-exit 1: a char index is extended with zeros
//~ if-exit 2: an unsigned char index is sign-extended
//~ if-rejected: the character types do not count as integers
//~ read: Integer promotions
int main(void) {
    int a[256] = {1, 2, 3};
    int *p = a + 2;
    char back = -2;
    unsigned char far = 200;
    a[200] = 9;
    if (p[back] != 1 || *(back + p) != 1) return 1;
    if (a[far] != 9 || *(a + 202 - far) != 3) return 2;
    return 83;
}
