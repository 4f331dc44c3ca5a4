//~ why: the declaration in a `for` ends with `;`
//~ rejected: parse
//~ twin: for_with_declaration
//~ if-wrong: the parser does not check for the `;`
//~ read: For loops
int main(void) {
    for (int i = 0 i < 4; i = i + 1)
        return i;
    return 0;
}
