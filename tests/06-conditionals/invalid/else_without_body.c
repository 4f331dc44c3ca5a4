//~ why: `else` needs a statement
//~ rejected: parse
//~ twin: else_taken
//~ if-wrong: the parser lets the statement after `else` be missing
//~ read: If and else
int main(void) {
    if (1)
        return 10;
    else
}
