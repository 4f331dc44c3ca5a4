//~ why: the left side of `<<=` and `|=` is evaluated once, though a character is promoted
//~ needs: compound-assignment, bitwise
//~ exit: 65
//~ if-exit 1: `a op= b` is rewritten as `a = (type)(a op b)` for a shift
//~ if-exit 2: `a op= b` is rewritten as `a = (type)(a op b)` for a bitwise operator
//~ read: Earlier extras
int position;

int advance(void) {
    position = position + 1;
    return position;
}

int main(void) {
    unsigned char bits[5] = {1, 3, 5, 7, 9};
    bits[advance()] <<= 7;
    if (position != 1 || bits[1] != 128 || bits[2] != 5) return 1;
    bits[advance()] |= 258;
    if (position != 2 || bits[2] != 7 || bits[3] != 7) return 2;
    return 65;
}
