//~ why: a function's declaration in a block leaves the variables around it alone
//~ exit: 8321
//~ if-rejected: a prototype's parameters are declared in the scope around it
//~ if-wrong: a function's declaration in a block starts the frame's offsets again, or its parameters replace variables
//~ needs: local-function-declaration
//~ read: Declarations
int main(void) {
    int first = 1;
    int second = 20;
    int twice(int first);
    int third = 300;
    int unused(int a, int b, int third);
    int fourth = 4000;
    return first + (second + (third + twice(fourth)));
}

int twice(int a) {
    return a * 2;
}
