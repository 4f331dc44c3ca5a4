//~ why: `= 0` runs each time its declaration is reached
//~ exit: 10
//~ if-exit 30: the frame is cleared on entry and `= 0` emits nothing, so it does not run again
//~ needs: goto
//~ read: Extra: goto
int main(void) {
    int passes = 0;
    again: passes = passes + 1;
    int a = 0;
    a = a + 10;
    if (passes < 3)
        goto again;
    return a;
}
