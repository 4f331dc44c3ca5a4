//~ why: a function that clears a large array still aligns the stack for its calls
//~ exit: 40
//~ output: "\n"
//~ if-wrong: the registers that the function saves are not counted when the stack is aligned
//~ needs: stack-alignment
//~ read: Initialiser lists
int putchar(int c);

int main(void) {
    int a[200] = {10};
    return putchar(a[0] + a[199]) + 30;
}
