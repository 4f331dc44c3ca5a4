//~ why: the statement before `else` has its own `;`
//~ rejected: parse
//~ twin: return_from_either_branch
//~ if-wrong: the parser lets the `;` be missing before `else`
//~ read: If and else
int main(void) {
    if (1)
        return 2
    else
        return 3;
}
