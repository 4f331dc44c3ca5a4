//~ why: an `if` needs a statement before its `else`
//~ rejected: parse
//~ twin: else_taken
//~ if-wrong: the parser lets the statement before `else` be missing
//~ read: If and else
int main(void) {
    if (0)
    else
        return 3;
    return 4;
}
