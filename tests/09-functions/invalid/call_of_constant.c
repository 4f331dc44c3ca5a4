//~ why: only a function can be called
//~ rejected: parse
//~ twin: call_without_arguments
//~ if-wrong: the parser takes any operand before the `(` of a call
//~ read: Definitions and calls
int main(void) {
    return 7();
}
