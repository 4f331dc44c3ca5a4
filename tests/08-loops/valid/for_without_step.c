//~ why: the step of `for` may be left out
//~ exit: 32
//~ if-exit 20: the first clause of `for` is dropped unless it is a declaration
//~ if-rejected: the parser insists on a step
//~ shown: first
//~ read: For loops
int main(void) {
    int i = 5;
    for (i = 2; i < 20;)
        i = i * 2;
    return i;
}
