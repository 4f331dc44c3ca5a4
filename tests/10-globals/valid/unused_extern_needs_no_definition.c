//~ why: a variable that is only declared need not exist
//~ exit: 4
//~ if-rejected: `extern` is taken to promise a definition in this file
//~ if-wrong: `extern` is taken to promise a definition in this file
//~ needs: storage-classes
//~ read: Extern declarations
extern int missing;

int main(void) {
    extern int also_missing;
    return 4;
}
