//~ why: the branches of `?:` are promoted
//~ needs: signed-char
//~ exit: 43
//~ if-exit 1: the result has the type of the last operand
//~ if-exit 2: the result has the type of the middle operand
//~ read: Integer promotions
int main(void) {
    char a = -1;
    unsigned char b = 255;
    int yes = 1;
    if ((yes ? a : b) != -1) return 1;
    if ((!yes ? a : b) != 255) return 2;
    return 43;
}
