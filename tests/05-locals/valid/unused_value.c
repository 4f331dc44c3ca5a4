//~ why: any expression may be a statement
//~ exit: 9
//~ if-rejected: the parser takes only an assignment as an expression statement, or only what starts with a name, a constant or `(`
//~ if-wrong: a push overwrites a variable because the frame is too small, or an unused value stays on the stack
//~ read: Statements
int main(void) {
    int a = 9;
    2 + 3;
    a;
    (a);
    -a * 2;
    return a;
}
