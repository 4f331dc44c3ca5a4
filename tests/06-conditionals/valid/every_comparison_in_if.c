//~ why: each comparison decides an `if`, for a smaller, an equal and a larger operand
//~ exit: 90
//~ if-exit 1: `<` is turned into the wrong jump in an `if`: check equal operands, and negative ones
//~ if-exit 2: `<=` is turned into the wrong jump in an `if`: check equal operands, and negative ones
//~ if-exit 3: `>` is turned into the wrong jump in an `if`: check equal operands, and negative ones
//~ if-exit 4: `>=` is turned into the wrong jump in an `if`: check equal operands, and negative ones
//~ if-exit 5: `==` is turned into the wrong jump in an `if`: check equal operands, and negative ones
//~ if-exit 6: `!=` is turned into the wrong jump in an `if`: check equal operands, and negative ones
//~ read: If and else
int main(void) {
    int low = -4;
    int high = 5;
    int taken = 0;
    if (low < high) taken = taken + 1; else return 1;
    if (high < high) return 1;
    if (high < low) return 1;
    if (low <= high) taken = taken + 1; else return 2;
    if (high <= high) taken = taken + 1; else return 2;
    if (high <= low) return 2;
    if (low > high) return 3;
    if (high > high) return 3;
    if (high > low) taken = taken + 1; else return 3;
    if (low >= high) return 4;
    if (high >= high) taken = taken + 1; else return 4;
    if (high >= low) taken = taken + 1; else return 4;
    if (low == high) return 5;
    if (high == high) taken = taken + 1; else return 5;
    if (high == low) return 5;
    if (low != high) taken = taken + 1; else return 6;
    if (high != high) return 6;
    if (high != low) taken = taken + 1; else return 6;
    return taken * 10;
}
