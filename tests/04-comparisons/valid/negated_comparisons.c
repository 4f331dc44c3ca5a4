//~ why: `!` of a comparison is its opposite, also for equal operands
//~ exit: 316452
//~ if-wrong: a negated comparison gets the wrong condition: the opposite of `<` is `>=`, and both are signed
//~ read: Comparisons
int main(void) {
    return 100000 * (4 * !(-4 < 5) + 2 * !(5 < 5) + !(5 < -4))
        + 10000 * (4 * !(-4 <= 5) + 2 * !(5 <= 5) + !(5 <= -4))
        + 1000 * (4 * !(-4 > 5) + 2 * !(5 > 5) + !(5 > -4))
        + 100 * (4 * !(-4 >= 5) + 2 * !(5 >= 5) + !(5 >= -4))
        + 10 * (4 * !(-4 == 5) + 2 * !(5 == 5) + !(5 == -4))
        + (4 * !(-4 != 5) + 2 * !(5 != 5) + !(5 != -4));
}
