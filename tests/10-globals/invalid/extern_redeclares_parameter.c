//~ why: a function's body shares the scope of its parameters
//~ rejected: validate
//~ twin: extern_in_block_reaches_global
//~ if-wrong: the check for duplicates skips `extern` declarations
//~ needs: storage-classes
//~ read: Extern declarations
int a = 1;

int same(int a) {
    extern int a;
    return a;
}

int main(void) {
    return 0;
}
