//~ why: a block that ends in `return` gives its names up like any other
//~ exit: 1001
//~ if-wrong: the compiler leaves a block at its `return` without closing its scope
//~ read: Scopes
int main(void) {
    int a = 1;
    if (a < 0) {
        int a = 20;
        return a;
    }
    return a + 1000;
}
