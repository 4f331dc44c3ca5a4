//~ why: a call is checked inside the function that it calls
//~ rejected: validate
//~ twin: recursion
//~ if-wrong: a function is entered in the table only after its body, and unknown calls are not checked
//~ read: Declarations
int down(int n, int step) {
    return n ? down(n - step) : 0;
}

int main(void) {
    return 0;
}
