//~ why: each comparison decides a `while`, for a smaller, an equal and a larger operand
//~ exit: 60
//~ if-exit 1: `<` is turned into the wrong jump in a `while`: check equal operands, and negative ones
//~ if-exit 2: `<=` is turned into the wrong jump in a `while`: check equal operands, and negative ones
//~ if-exit 3: `>` is turned into the wrong jump in a `while`: check equal operands, and negative ones
//~ if-exit 4: `>=` is turned into the wrong jump in a `while`: check equal operands, and negative ones
//~ if-exit 5: `==` is turned into the wrong jump in a `while`: check equal operands, and negative ones
//~ if-exit 6: `!=` is turned into the wrong jump in a `while`: check equal operands, and negative ones
//~ read: While and do
int main(void) {
    int low = -4;
    int high = 5;
    int seen;
    seen = 0;
    while (low < high) { seen = seen + 4; break; }
    while (high < high) { seen = seen + 2; break; }
    while (high < low) { seen = seen + 1; break; }
    if (seen != 4) return 1;
    seen = 0;
    while (low <= high) { seen = seen + 4; break; }
    while (high <= high) { seen = seen + 2; break; }
    while (high <= low) { seen = seen + 1; break; }
    if (seen != 6) return 2;
    seen = 0;
    while (low > high) { seen = seen + 4; break; }
    while (high > high) { seen = seen + 2; break; }
    while (high > low) { seen = seen + 1; break; }
    if (seen != 1) return 3;
    seen = 0;
    while (low >= high) { seen = seen + 4; break; }
    while (high >= high) { seen = seen + 2; break; }
    while (high >= low) { seen = seen + 1; break; }
    if (seen != 3) return 4;
    seen = 0;
    while (low == high) { seen = seen + 4; break; }
    while (high == high) { seen = seen + 2; break; }
    while (high == low) { seen = seen + 1; break; }
    if (seen != 2) return 5;
    seen = 0;
    while (low != high) { seen = seen + 4; break; }
    while (high != high) { seen = seen + 2; break; }
    while (high != low) { seen = seen + 1; break; }
    if (seen != 5) return 6;
    return 60;
}
