//~ why: a short circuit skips its own right operand and no more
//~ exit: 1011
//~ if-wrong: a short circuit jumps to the end of the whole expression, or `!` is not applied to all of its operand
//~ read: Short-circuit evaluation
int main(void) {
    return 1000 * (0 && 1 / 0 || 2)
        + 100 * ((2 || 1 / 0) && 0)
        + 10 * (2 || 1 / 0 && 1 / 0)
        + (!(0 && 1 / 0) && !(!2 || 0));
}
