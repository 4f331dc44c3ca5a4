//~ why: each comparison decides a `?:`, for a smaller, an equal and a larger operand
//~ exit: 60
//~ if-exit 1: `<` is turned into the wrong jump in a `?:`: check equal operands, and negative ones
//~ if-exit 2: `<=` is turned into the wrong jump in a `?:`: check equal operands, and negative ones
//~ if-exit 3: `>` is turned into the wrong jump in a `?:`: check equal operands, and negative ones
//~ if-exit 4: `>=` is turned into the wrong jump in a `?:`: check equal operands, and negative ones
//~ if-exit 5: `==` is turned into the wrong jump in a `?:`: check equal operands, and negative ones
//~ if-exit 6: `!=` is turned into the wrong jump in a `?:`: check equal operands, and negative ones
//~ read: The conditional operator
int main(void) {
    int low = -4;
    int high = 5;
    if ((low < high ? 4 : 0) + (high < high ? 2 : 0) + (high < low ? 1 : 0) - 4)
        return 1;
    if ((low <= high ? 4 : 0) + (high <= high ? 2 : 0) + (high <= low ? 1 : 0) - 6)
        return 2;
    if ((low > high ? 4 : 0) + (high > high ? 2 : 0) + (high > low ? 1 : 0) - 1)
        return 3;
    if ((low >= high ? 4 : 0) + (high >= high ? 2 : 0) + (high >= low ? 1 : 0) - 3)
        return 4;
    if ((low == high ? 4 : 0) + (high == high ? 2 : 0) + (high == low ? 1 : 0) - 2)
        return 5;
    if ((low != high ? 4 : 0) + (high != high ? 2 : 0) + (high != low ? 1 : 0) - 5)
        return 6;
    return 60;
}
