//~ why: once an inner loop has ended, `continue` belongs to the outer one again
//~ exit: 30
//~ if-rejected: leaving an inner loop forgets that there is an outer one
//~ if-wrong: the outer loop's `continue` label is not restored after the inner loop
//~ shown: first
//~ read: Break and continue
int main(void) {
    int count = 0;
    for (int i = 0; i < 3; i = i + 1) {
        while (0) {}
        do {} while (0);
        for (; 0;) {}
        count = count + 1;
        if (count < 9)
            continue;
        count = count + 20;
    }
    return count * 10;
}
