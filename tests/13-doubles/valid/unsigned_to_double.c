//~ why: an unsigned int with its top bit set is a large positive double
//~ exit: 53
//~ if-exit 1: a small unsigned int is converted wrongly
//~ if-exit 2: `cvtsi2sd` reads the value as signed; extend it with zeros first
//~ if-exit 3: an unsigned constant is converted as a signed one, or a floating constant is read with single precision
//~ shown: first
//~ read: Converting doubles
double convert(unsigned a) { return (double)a; }

int main(void) {
    if (convert(7) != 7.0) return 1;
    if (convert(2147483648u) != 2147483648.0) return 2;
    if ((double)4294967295u != 4294967295.0) return 3;
    return 53;
}
