//~ why: a compound bitwise assignment gives the new value of its variable
//~ exit: 31
//~ if-wrong: a compound assignment gives its right operand, or the old value, rather than the new value
//~ needs: compound-assignment, bitwise
//~ read: Extra: compound assignment
int main(void) {
    int a = 29;
    int b = a &= 7;
    int c = a |= 9;
    int d = a ^= 6;
    int e = a <<= 3;
    int f = a >>= 2;
    return (b == 5) + 2 * (c == 13) + 4 * (d == 11) + 8 * (e == 88) + 16 * (f == 22);
}
