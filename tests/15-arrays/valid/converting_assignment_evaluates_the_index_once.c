//~ why: the left side of `op=` is evaluated once, even if it has to be converted
//~ needs: compound-assignment
//~ exit: 63
//~ if-exit 1: `a op= b` is rewritten as `a = (type)(a op b)` when the right side is a double
//~ if-exit 2: `a op= b` is rewritten as `a = (type)(a op b)` when the right side is wider
//~ read: Earlier extras
int position;

int advance(void) {
    position = position + 1;
    return position;
}

int main(void) {
    int a[5] = {10, 20, 30, 40, 50};
    a[advance()] /= 2.5;
    if (position != 1 || a[1] != 8 || a[2] != 30) return 1;
    a[advance()] %= 7l;
    if (position != 2 || a[2] != 2 || a[3] != 40) return 2;
    return 63;
}
