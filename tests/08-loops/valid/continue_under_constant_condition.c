//~ why: `continue` works in a loop whose condition is a constant, or missing
//~ exit: 231
//~ if-wrong: where the condition is a constant or missing, `continue` goes to the wrong place, or its label is left out
//~ read: Break and continue
int main(void) {
    int a = 0;
    do {
        a = a + 1;
        if (a < 5) continue;
    } while (0);
    while (1) {
        a = a + 10;
        if (a < 30) continue;
        break;
    }
    for (;; a = a + 100) {
        if (a > 200) break;
        continue;
    }
    return a;
}
