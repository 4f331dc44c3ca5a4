//~ why: a folded conversion keeps the low bits, and then extends by the new type
//~ needs: signed-char
//~ exit: 97
//~ if-exit 1: bit 7 does not become the sign
//~ if-exit 2: a negative constant does not wrap
//~ if-exit 3: a constant keeps its old signedness after a cast
//~ read: Constant folding
int main(void) {
    int a = 456;
    int minus = -1;
    if ((char)a != -56) return 1;
    if ((unsigned char)minus != 255) return 2;
    if ((long)(char)(unsigned char)a != -56) return 3;
    return 97;
}
