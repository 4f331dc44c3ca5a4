//~ why: a function that returns int must return a value
//~ rejected: parse or validate
//~ twin: return_two
//~ if-wrong: the parser treats the returned expression as optional
//~ read: Parsing
int main(void) {
    return;
}
