//~ why: a scope remembers its names while an inner block comes and goes
//~ rejected: validate
//~ twin: variable_after_block
//~ if-wrong: the names that the current scope has declared are forgotten when an inner block ends
//~ read: Scopes
int main(void) {
    int a = 1;
    {
        int b = 20;
    }
    int a = 3;
    return a;
}
