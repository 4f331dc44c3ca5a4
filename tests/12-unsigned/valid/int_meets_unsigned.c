//~ why: int and unsigned int meet at unsigned int
//~ exit: 67
//~ if-exit 1: an int on the left keeps the comparison signed, or unsigned values are compared as signed
//~ if-exit 2: an int on the right keeps the comparison signed
//~ if-exit 3: the product has the type of the left operand
//~ if-exit 4: the product has the type of the right operand
//~ if-exit 5: the division is signed
//~ shown: first
//~ read: The usual arithmetic conversions
int main(void) {
    int a = -1;
    unsigned b = 1;
    if (a < b) return 1;
    if (b > a) return 2;
    if (a * b < 0) return 3;
    if (b * a < 0) return 4;
    if (a / 2u != 2147483647) return 5;
    return 67;
}
