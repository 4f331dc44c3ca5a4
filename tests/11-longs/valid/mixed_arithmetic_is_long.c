//~ why: when one operand is long, the other becomes long
//~ needs: long64
//~ exit: 97
//~ if-exit 1: an int on the left is not widened
//~ if-exit 2: an int on the right is not widened
//~ if-exit 3: the result takes the type of the left operand
//~ if-exit 4: the divisor is not widened
//~ if-exit 5: the right operand of `%` is narrowed to the type of the left
//~ if-wrong: an operator works in the type of its left operand, so a divisor is narrowed to 0
//~ shown: first
//~ read: Implicit conversions
int main(void) {
    int a = -1;
    long b = 4294967296;
    if (a + b != 4294967295) return 1;
    if (b + a != 4294967295) return 2;
    if (a * b != -4294967296) return 3;
    if (b / a != -4294967296) return 4;
    if (7 % b != 7) return 5;
    return 97;
}
