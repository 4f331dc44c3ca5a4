//~ why: arguments wait while a later one jumps
//~ exit: 319
//~ if-wrong: an argument is put in its register before the other arguments have been evaluated
//~ read: Passing arguments
int weigh(int a, int b, int c, int d, int e, int f, int g, int h) {
    return a + 2 * b + 4 * c + 8 * d + 16 * e + 32 * f + 64 * g + 128 * h;
}

int main(void) {
    int n = 5;
    return weigh(n && 2, n < 9, n ? 3 : 4, !n, 0 || n, -n, n > 9 ? 1 : n, n == 5 && n);
}
