//~ why: the names in the condition of `for` must be declared
//~ rejected: validate
//~ twin: for_with_declaration
//~ if-wrong: name resolution skips the condition of `for`
//~ read: For loops
int main(void) {
    for (int i = 0; i < limit; i = i + 1)
        return 1;
    return 0;
}
