//~ why: a callee may use all the stack that the calling convention gives it
//~ exit: 1010
//~ companion: stores_its_parameters.c
//~ if-wrong: the caller keeps a value where the callee may store its parameters
//~ read: Linking with gcc's code
int total(int a, int b, int c, int d);

int main(void) {
    int thousand = 1000;
    return thousand + total(1, 2, 3, 4);
}
