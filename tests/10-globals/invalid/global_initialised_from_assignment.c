//~ why: an assignment is not a constant, even if its value is
//~ rejected: validate
//~ twin: initialised_global
//~ if-wrong: a file-scope initialiser is not checked to be constant, or the folder takes the value of an assignment
//~ read: Static initialisers
int a;
int b = a = 1;

int main(void) {
    return b;
}
