//~ why: a parameter on the stack can be assigned to and passed on
//~ exit: 5084
//~ if-wrong: a parameter on the stack is not written where it is read, or is overwritten by the arguments of an inner call
//~ read: Passing arguments
int turn(int n, int b, int c, int d, int e, int f, int g, int h) {
    if (n == 0)
        return g * 100 + h;
    g = g + 1;
    int inner = turn(n - 1, b, c, d, e, f, h, g);
    return inner + g - h;
}

int main(void) {
    int g = 10;
    int result = turn(3, 0, 0, 0, 0, 0, g, 50);
    return result + g;
}
