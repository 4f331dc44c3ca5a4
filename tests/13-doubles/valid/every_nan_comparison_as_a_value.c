//~ why: every comparison with a NaN gives 0, on whichever side it is, except that `!=` gives 1
//~ needs: nan
//~ exit: 54
//~ if-exit 1: `<` or `<=` as a value takes a NaN for less; swap the operands and use `seta` or `setae`
//~ if-exit 2: `>` or `>=` as a value takes a NaN for greater
//~ if-exit 3: `==` or `!=` as a value ignores the parity flag
//~ if-exit 4: `!` of a comparison is turned into the opposite comparison
//~ read: Extra: nan
double zero = 0.0;

int main(void) {
    double nan = zero / zero;
    if ((nan < zero) + (zero < nan) + (nan <= zero) + (zero <= nan) != 0) return 1;
    if ((nan > zero) + (zero > nan) + (nan >= zero) + (zero >= nan) != 0) return 2;
    if ((nan == 0.0) + (0.0 == nan) != 0 || (nan != 0.0) + (0.0 != nan) != 2) return 3;
    if (!(nan <= zero) + !(nan > zero) + !(nan >= zero) + !(nan == zero) != 4) return 4;
    return 54;
}
