//~ why: an operand of `&&`, `||` or `!` is compared with zero, whatever set the flags last
//~ exit: 10001
//~ if-wrong: the `cmp` is left out after an instruction that does not set the flags, such as `idiv`, `imul`, `not` or `set`
//~ read: Logical operators
int main(void) {
    return 100000 * (3 / 7 || 0)
        + 10000 * (7 / 3 && 1)
        + 1000 * (0 * 7 || 0)
        + 100 * (!(7 * 3))
        + 10 * (~-1 || 0)
        + ((3 < 7) && !(7 < 3));
}
