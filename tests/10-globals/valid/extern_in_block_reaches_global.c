//~ why: `extern` in a block names the file-scope variable, past any that hides it
//~ exit: 1021
//~ if-exit 2040: `extern` is resolved to the nearest variable of that name
//~ if-wrong: `extern` in a block makes a new variable, the file-scope one is reset or always wins over the local, or a variable is in a section that cannot be written
//~ needs: storage-classes
//~ shown: first
//~ read: Extern declarations
int a = 1;

int main(void) {
    int a = 20;
    int sum = 0;
    {
        extern int a;
        a = a + 1000;
        sum = a;
    }
    return sum + a;
}
