//~ why: a global may be named after an instruction, or after a word that the assembler knows
//~ exit: 95
//~ if-wrong: in Intel syntax the name is an operator or a size; write it only under `.att_syntax`, and use a private label for it elsewhere
//~ read: File-scope variables
int dword = 70;
int lt = 20;
int flat = 4;
int mov;

int main(void) {
    mov = 1;
    return dword + lt + flat + mov;
}
