//~ why: `!` of a NaN is 0, also where it is stored, passed or computed with
//~ needs: nan
//~ exit: 53
//~ if-exit 1: `!` ignores the parity flag when it makes a 0 or a 1
//~ if-exit 2: `!!` ignores the parity flag when it makes a 0 or a 1
//~ if-exit 3: `!` of an ordinary double is wrong
//~ read: Extra: nan
double zero = 0.0;

int same(int a) {
    return a;
}

int main(void) {
    double nan = zero / zero;
    int negated = !nan;
    if (negated != 0 || same(!nan) != 0 || 5 + !-nan != 5) return 1;
    if (same(!!nan) != 1) return 2;
    if (same(!zero) != 1 || same(!(zero + 0.25)) != 0) return 3;
    return 53;
}
