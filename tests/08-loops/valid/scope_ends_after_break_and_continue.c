//~ why: a block that ends in `break` or `continue` gives its names up like any other
//~ exit: 21
//~ if-wrong: the compiler leaves a block at its `break` or `continue` without closing its scope
//~ read: Variables in loops
int main(void) {
    int a = 1;
    int sum = 0;
    for (int i = 0; i < 5; i = i + 1) {
        if (i == 1) {
            int a = 20;
            continue;
        }
        if (i == 3) {
            int a = 40;
            break;
        }
        sum = sum + a;
    }
    return sum * 10 + a;
}
