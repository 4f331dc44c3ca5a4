//~ why: a `static` variable with no initialiser is private too, and stays so after `extern`
//~ exit: 41
//~ companion: defines_variable.c
//~ if-exit 82: no storage is emitted here: `extern` in a block replaces what is known of the file-scope variable
//~ if-rejected: `extern` after `static` is taken for a conflict, but it keeps the earlier linkage
//~ if-wrong: the variable is emitted with `.comm` or `.globl`, or `extern` makes it public
//~ needs: storage-classes
//~ read: Linkage
static int theirs;
extern int theirs;
int read_theirs(void);

int main(void) {
    extern int theirs;
    theirs = theirs + 1;
    return theirs + read_theirs();
}
