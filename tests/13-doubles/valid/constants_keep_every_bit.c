//~ why: a constant becomes the nearest double, and is emitted exactly
//~ exit: 85
//~ if-exit 1: constants are printed with too few digits, or held as floats
//~ if-exit 2: constants are rounded wrongly
//~ if-exit 3: a tie is not rounded to even
//~ if-exit 4: a tiny constant is printed with `%f`, and so becomes zero
//~ if-exit 5: the largest double is emitted wrongly
//~ shown: first
//~ read: Floating constants
int main(void) {
    if (1.0000000000000002 == 1.0) return 1;
    if (0.1 + 0.2 != 0.30000000000000004) return 2;
    if (9007199254740993.0 != 9007199254740992.0) return 3;
    if (1e-300 == 0.0) return 4;
    if (1.7976931348623157e308 / 2.0 != 8.9884656743115785e307) return 5;
    return 85;
}
