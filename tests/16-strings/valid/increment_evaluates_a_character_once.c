//~ why: the operand of `++` or `--` is evaluated once, though a character is promoted
//~ needs: increment
//~ exit: 66
//~ if-exit 1: `++a` is rewritten as `a = (char)(a + 1)`
//~ if-exit 2: `a--` evaluates a character once for its old value and again for the store
//~ read: Earlier extras
int main(void) {
    char text[6] = "aeiou";
    char *p = text;
    if (++*p++ != 'b' || p != text + 1 || text[0] != 'b') return 1;
    if ((*p++)-- != 'e' || p != text + 2 || text[1] != 'd') return 2;
    return 66;
}
