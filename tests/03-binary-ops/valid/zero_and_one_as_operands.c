//~ why: 0 and 1 can be left out on one side of an operator only
//~ exit: 6293
//~ if-wrong: a simplification such as `x - 0` to `x` is also made with the operands the other way round
//~ read: Arithmetic
int main(void) {
    return (0 - 7) + 10 * (1 / 7) + 100 * (7 / -1) + 1000 * (0 * 7 + 7 * 1 - 0) + 10000 * (0 / 7);
}
