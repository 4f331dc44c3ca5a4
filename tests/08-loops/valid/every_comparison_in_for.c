//~ why: each comparison ends a `for` at the right pass
//~ exit: 60
//~ if-exit 1: `<` is turned into the wrong jump in a `for`: check equal operands, and negative ones
//~ if-exit 2: `<=` is turned into the wrong jump in a `for`: check equal operands, and negative ones
//~ if-exit 3: `>` is turned into the wrong jump in a `for`: check equal operands, and negative ones
//~ if-exit 4: `>=` is turned into the wrong jump in a `for`: check equal operands, and negative ones
//~ if-exit 5: `==` is turned into the wrong jump in a `for`: check equal operands, and negative ones
//~ if-exit 6: `!=` is turned into the wrong jump in a `for`: check equal operands, and negative ones
//~ read: For loops
int main(void) {
    int i;
    for (i = -3; i < 2; i = i + 1) {}
    if (i != 2) return 1;
    for (i = -3; i <= 2; i = i + 1) {}
    if (i != 3) return 2;
    for (i = 3; i > -2; i = i - 1) {}
    if (i != -2) return 3;
    for (i = 3; i >= -2; i = i - 1) {}
    if (i != -3) return 4;
    for (i = 2; i == 2; i = i + 1) {}
    if (i != 3) return 5;
    for (i = -3; i != 2; i = i + 1) {}
    if (i != 2) return 6;
    return 60;
}
