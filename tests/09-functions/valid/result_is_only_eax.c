//~ why: the upper half of rax is no part of an `int` result
//~ exit: 60
//~ companion: leaves_junk_above_result.c
//~ if-wrong: all of rax is tested or used, though a callee may leave junk above eax
//~ read: Linking with gcc's code
int same(int a);

int main(void) {
    if (same(0)) return 1;
    while (same(0)) return 2;
    if (same(0) || !same(0) - 1) return 3;
    if (same(0) ? 1 : 0) return 4;
    if (same(-5) >= 0 || 7 != same(7)) return 5;
    if (same(45) / same(-7) != -6) return 6;
    return 60;
}
