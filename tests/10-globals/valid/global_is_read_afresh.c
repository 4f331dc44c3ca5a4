//~ why: a call may change a file-scope variable
//~ exit: 34
//~ if-wrong: a file-scope variable is kept in a register or in the frame across a call
//~ read: File-scope variables
int left = 0;

int take(void) {
    left = left - 1;
    return 1;
}

int main(void) {
    int passes = 0;
    left = 3;
    while (left)
        passes = passes + take();
    left = 1;
    if (take() && left)
        return 99;
    left = 5;
    return take() ? passes * 10 + left : 98;
}
