//~ why: the variable of a `for` needs no initialiser
//~ exit: 112
//~ if-rejected: the declaration in a `for` must have an initialiser, or the loop's variable is declared in the enclosing scope
//~ if-wrong: a declaration without an initialiser takes no slot, so two variables share one
//~ read: For loops
int main(void) {
    int i = 100;
    int sum = 0;
    for (int i; sum < 9; sum = sum + i)
        i = 4;
    return i + sum;
}
