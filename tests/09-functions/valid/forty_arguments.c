//~ why: a function may have dozens of parameters
//~ exit: 4525
//~ if-rejected: a table of fixed size in the compiler is full
//~ if-wrong: the parameters on the stack are read at the wrong offsets, or an offset is kept in one byte
//~ read: Passing arguments
int pick(
    int a0, int a1, int a2, int a3, int a4, int a5, int a6, int a7, int a8, int a9,
    int b0, int b1, int b2, int b3, int b4, int b5, int b6, int b7, int b8, int b9,
    int c0, int c1, int c2, int c3, int c4, int c5, int c6, int c7, int c8, int c9,
    int d0, int d1, int d2, int d3, int d4, int d5, int d6, int d7, int d8, int d9) {
    return a0 + 3 * b6 + 9 * c2 + 27 * d7 + 81 * d9;
}

int main(void) {
    return pick(
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
        21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40);
}
