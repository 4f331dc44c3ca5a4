//~ why: `>>` of a negative int copies the sign bit, as gcc and clang define it
//~ exit: -15
//~ if-exit 49: `>>` is compiled as `shr`, which shifts in zeros; a signed int needs `sar`
//~ if-exit -14: `>>` is compiled as a division
//~ if-exit -976563: only the low four bits of a shift count are used
//~ needs: bitwise
//~ read: Extra: bitwise operators
int main(void) {
    return -1000000000 >> 26;
}
