//~ why: `&&`, `||`, `!` and `?:` can decide a loop
//~ exit: 16
//~ if-wrong: where `&&`, `||` or `!` jumps straight to a loop's start or end, the true and false labels are mixed up
//~ read: While and do
int main(void) {
    int a = 0;
    while (a < 9 && a != 3) a = a + 1;
    if (a != 3) return 1;
    while (a < 5 || a == 5) a = a + 1;
    if (a != 6) return 2;
    do a = a + 1; while (a < 20 && a != 9);
    if (a != 9) return 3;
    do a = a + 1; while (a < 12 || a == 12);
    if (a != 13) return 4;
    do a = a + 1; while (!(a > 20 ? 1 : a == 16));
    return a;
}
