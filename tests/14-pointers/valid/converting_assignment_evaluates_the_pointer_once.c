//~ why: the left side of `op=` is evaluated once, even if it has to be converted
//~ needs: compound-assignment
//~ exit: 61
//~ if-exit 1: `a op= b` is rewritten as `a = (type)(a op b)` when the right side is wider
//~ if-exit 2: `a op= b` is rewritten as `a = (type)(a op b)` when the right side is a double
//~ if-exit 3: `a op= b` is rewritten as `a = (type)(a op b)` when the right side is unsigned
//~ if-exit 4: `a op= b` is rewritten as `a = (type)(a op b)` when the right side is narrower
//~ read: Earlier extras
int calls;

int *count_int(int *p) {
    calls = calls + 1;
    return p;
}

double *count_double(double *p) {
    calls = calls + 1;
    return p;
}

int main(void) {
    int a = 7;
    double d = 0.5;
    *count_int(&a) += 3l;
    if (calls != 1 || a != 10) return 1;
    *count_int(&a) *= 1.75;
    if (calls != 2 || a != 17) return 2;
    *count_int(&a) /= 4u;
    if (calls != 3 || a != 4) return 3;
    *count_double(&d) -= a;
    if (calls != 4 || d != -3.5) return 4;
    return 61;
}
