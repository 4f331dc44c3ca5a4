//~ why: floating constants are folded as the program would compute them
//~ needs: constant-expressions
//~ exit: 81
//~ if-exit 1: -0.0 equals zero, so it is put with the data that is all zero bits
//~ if-exit 2: constants are folded in the variable's type, not in their own
//~ if-exit 3: a negative constant is rounded down, not towards zero
//~ if-exit 4: the folder subtracts or multiplies doubles wrongly
//~ read: Declaring doubles
double a = -0.0;
double b = 1 / 2 + 1 / 4.0;
int c = -2.9;
double d = 7.5 - 2.25 * 2;

int main(void) {
    if (1 / a > 0) return 1;
    if (b != 0.25) return 2;
    if (c != -2) return 3;
    if (d != 3) return 4;
    return 81;
}
