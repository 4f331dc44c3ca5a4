//~ why: the symbol that is made up for a `static` variable in a block stays in its file
//~ exit: 7
//~ exports: main, step
//~ needs: storage-classes
//~ read: Linkage
int step(void) {
    static int count = 3;
    static int calls;
    calls = calls + 1;
    count = count + calls;
    return count;
}

int main(void) {
    step();
    return step() + 1;
}
