//~ why: each comparison ends a `do` at the right pass
//~ exit: 60
//~ if-exit 1: `<` is turned into the wrong jump in a `do`: check equal operands, and negative ones
//~ if-exit 2: `<=` is turned into the wrong jump in a `do`: check equal operands, and negative ones
//~ if-exit 3: `>` is turned into the wrong jump in a `do`: check equal operands, and negative ones
//~ if-exit 4: `>=` is turned into the wrong jump in a `do`: check equal operands, and negative ones
//~ if-exit 5: `==` is turned into the wrong jump in a `do`: check equal operands, and negative ones
//~ if-exit 6: `!=` is turned into the wrong jump in a `do`: check equal operands, and negative ones
//~ read: While and do
int main(void) {
    int i;
    i = -3;
    do i = i + 1; while (i < 2);
    if (i != 2) return 1;
    i = -3;
    do i = i + 1; while (i <= 2);
    if (i != 3) return 2;
    i = 3;
    do i = i - 1; while (i > -2);
    if (i != -2) return 3;
    i = 3;
    do i = i - 1; while (i >= -2);
    if (i != -3) return 4;
    i = 1;
    do i = i + 1; while (i == 2);
    if (i != 3) return 5;
    i = -3;
    do i = i + 1; while (i != 2);
    if (i != 2) return 6;
    return 60;
}
