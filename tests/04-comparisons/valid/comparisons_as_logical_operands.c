//~ why: each comparison can decide a `&&` or a `||`
//~ exit: 461325
//~ if-wrong: a comparison is turned into the wrong jump: the opposite of `<` is `>=`, and both are signed
//~ read: Logical operators
int main(void) {
    return 100000 * (4 * (-4 < 5 && 1) + 2 * (5 < 5 || 0) + (1 && 5 < -4))
        + 10000 * (4 * (-4 <= 5 && 1) + 2 * (5 <= 5 || 0) + (1 && 5 <= -4))
        + 1000 * (4 * (-4 > 5 && 1) + 2 * (5 > 5 || 0) + (1 && 5 > -4))
        + 100 * (4 * (-4 >= 5 && 1) + 2 * (5 >= 5 || 0) + (1 && 5 >= -4))
        + 10 * (4 * (-4 == 5 && 1) + 2 * (5 == 5 || 0) + (1 && 5 == -4))
        + (4 * (-4 != 5 && 1) + 2 * (5 != 5 || 0) + (1 && 5 != -4));
}
