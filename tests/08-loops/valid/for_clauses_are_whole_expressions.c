//~ why: each clause of `for` may be any expression
//~ exit: 313
//~ if-rejected: a clause of `for` is parsed from a level above assignment, or must be an assignment
//~ if-wrong: a clause of `for` is evaluated twice, or dropped unless it is an assignment
//~ read: For loops
int main(void) {
    int left = 4;
    int passes = 0;
    for (left ? passes = 10 : 0; left = left - 1; left && (passes = passes + 100))
        passes = passes + 1;
    return passes;
}
