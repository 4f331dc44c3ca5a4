//~ why: an operator on a variable is not a constant
//~ rejected: validate
//~ twin: initialised_global
//~ if-wrong: a file-scope initialiser is not checked to be constant, or not under a unary operator
//~ read: Static initialisers
int a = 1;
int b = -a;

int main(void) {
    return b;
}
