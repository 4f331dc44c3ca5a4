//~ why: a `static` variable in a block may have the name of a function or a parameter outside it
//~ exit: 215
//~ if-rejected: a `static` variable in a block is checked against the file's functions
//~ if-wrong: a `static` variable's symbol is its bare name, or it does not hide what is outside its block
//~ needs: storage-classes
//~ read: Static locals
int next(int step) {
    static int next = 10;
    {
        static int step = 100;
        step = step + 1;
        next = next + step;
    }
    return next + step;
}

int main(void) {
    next(1);
    return next(2);
}
