//~ why: any expression can be a statement, and has its effect
//~ exit: 31
//~ if-rejected: an expression statement must start with a name
//~ if-wrong: an expression statement that is not itself an assignment is dropped
//~ read: Statements
int main(void) {
    int a = 0;
    -(a = a + 1);
    ~(a = a + 2);
    !(a = a + 4);
    1 + (a = a + 8);
    (a = a + 16) < 1;
    return a;
}
