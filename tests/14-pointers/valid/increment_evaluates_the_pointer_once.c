//~ why: the operand of `++` or `--` is evaluated once, whatever its type
//~ needs: increment
//~ exit: 62
//~ if-exit 1: `++a` is rewritten as `a = a + 1`
//~ if-exit 2: `a--` evaluates `a` once for its old value and again for the store
//~ if-exit 3: `++` or `--` evaluates its operand twice when the 1 has to be converted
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
    if (++*count_int(&a) != 8 || calls != 1) return 1;
    if ((*count_int(&a))-- != 8 || calls != 2 || a != 7) return 2;
    if ((*count_double(&d))++ != 0.5 || --*count_double(&d) != 0.5 || calls != 4) return 3;
    return 62;
}
