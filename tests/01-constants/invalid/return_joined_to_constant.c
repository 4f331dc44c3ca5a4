//~ why: `return2` is one name, not a keyword and a constant
//~ rejected: parse or validate
//~ twin: return_two
//~ if-wrong: the lexer ends a keyword at a digit or, from stage 5, a name that is not declared is accepted
//~ read: Lexing
int main(void) {
    return2;
}
