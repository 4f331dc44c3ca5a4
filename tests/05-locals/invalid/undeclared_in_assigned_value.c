//~ why: the names on the right of `=` must be declared
//~ rejected: validate
//~ twin: reassignment
//~ if-wrong: name resolution skips the right side of `=`
//~ read: Names
int main(void) {
    int a = 5;
    a = b;
    return a;
}
