//~ why: an empty block neither opens nor closes the scope around it
//~ exit: 21
//~ if-exit 2: an empty block closes a scope that it did not open
//~ if-exit 40: an empty block opens a scope that it does not close
//~ read: Scopes
int main(void) {
    int a = 1;
    int sum = 0;
    {
        int a = 20;
        {}
        sum = a;
    }
    return sum + a;
}
