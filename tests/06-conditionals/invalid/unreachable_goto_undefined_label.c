//~ why: a `goto` needs a label of that name, even if it can never run
//~ rejected: validate
//~ twin: goto_forward
//~ if-wrong: labels are left to the assembler and the linker to check, or code after a `return` is dropped unchecked
//~ needs: goto
//~ read: Extra: goto
int main(void) {
    return 1;
    goto end;
}
