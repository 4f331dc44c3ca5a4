//~ why: an assignment has the type and the value of its left side
//~ needs: long64
//~ exit: 82
//~ if-exit 1: a long is assigned to an int without being narrowed
//~ if-exit 2: the value of an assignment is its right side before the conversion
//~ if-exit 3: eight bytes are stored into an int
//~ if-exit 4: an assignment gives its right operand before the conversion
//~ read: Implicit conversions
int main(void) {
    int before = 1;
    int a = 0;
    int after = 2;
    long b = a = 4294967301;
    if (a != 5) return 1;
    if (b != 5) return 2;
    if (before != 1 || after != 2) return 3;
    long wide = 4294967302;
    if ((a = wide) != 6) return 4;
    return 82;
}
