//~ why: a global may be named after a register
//~ exit: 77
//~ if-wrong: in Intel syntax the name is a register; write it only under `.att_syntax`, and use a private label for it elsewhere
//~ read: File-scope variables
int ecx = 60;
int al = 9;
int es;

int main(void) {
    es = 8;
    return ecx + al + es;
}
