//~ why: a label belongs to its function, so no other file sees it
//~ needs: goto
//~ exit: 16
//~ exports: main
//~ read: Extra: goto
int main(void) {
    int a = 1;
again:
    a = a * 2;
    if (a < 10)
        goto again;
    return a;
}
