//~ why: `break` and `continue` leave the stack as the end of the block would
//~ exit: 220
//~ if-wrong: `break` or `continue` does not free the block's variables, so the stack grows on each pass
//~ read: Variables in loops
int main(void) {
    int count = 0;
    for (int i = 0; i < 2200000; i = i + 1) {
        int a = 1;
        for (int j = 0;; j = j + 1) {
            int b = a;
            count = count + b;
            break;
        }
        if (a)
            continue;
    }
    return count / 10000;
}
