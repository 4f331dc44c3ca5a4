//~ why: the left side of `op=` is evaluated once, though a character is promoted and converted back
//~ needs: compound-assignment
//~ exit: 64
//~ if-exit 1: `a op= b` is rewritten as `a = (type)(a op b)` for a character
//~ if-exit 2: `a op= b` is rewritten as `a = (type)(a op b)` when both sides are characters
//~ read: Earlier extras
int position;

int advance(void) {
    position = position + 1;
    return position;
}

int main(void) {
    char text[6] = "abcde";
    char shift = 32;
    text[advance()] += 2;
    if (position != 1 || text[1] != 'd' || text[2] != 'c') return 1;
    text[advance()] -= shift;
    if (position != 2 || text[2] != 'C' || text[3] != 'd') return 2;
    return 64;
}
