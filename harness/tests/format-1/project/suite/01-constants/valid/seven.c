//~ why: main returns its constant
//~ read: Lexing
//~ shown: first
//~ exit: 7
//~ if-exit 8: the constant is one too large
//~ if-rejected: the lexer does not know digits
//~ if-wrong: the constant is lost
int main(void) { return 7; }
