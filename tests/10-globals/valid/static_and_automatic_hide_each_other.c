//~ why: a name goes back to what it was when the block that hid it ends
//~ exit: 4321
//~ if-rejected: a `static` variable in a block is entered at file scope
//~ if-wrong: whether a variable is `static` is recorded by its name rather than by its declaration
//~ needs: storage-classes
//~ read: Static locals
int mixed(void) {
    int a = 1;
    int sum = 0;
    {
        static int a = 20;
        {
            int a = 300;
            sum = a;
        }
        sum = sum + a;
    }
    return sum + a;
}

int a = 4000;

int main(void) {
    return mixed() + a;
}
