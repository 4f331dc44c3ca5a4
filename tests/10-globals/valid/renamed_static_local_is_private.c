//~ why: the symbol that is made up for a `static` variable in a block stays in its file
//~ exit: 7
//~ companion: defines_dotted_names.c
//~ if-wrong: a `static` variable in a block is marked `.globl`, so two files can clash
//~ needs: storage-classes
//~ read: Linkage
int main(void) {
    static int count = 7;
    return count;
}
