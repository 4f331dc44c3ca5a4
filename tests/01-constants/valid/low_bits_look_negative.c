//~ why: a constant keeps all 32 bits, also on a machine that loads it in two parts
//~ exit: 305463295
//~ if-exit 305397759: the low 16 bits are added with their sign, and the high part does not make up for that
//~ if-exit 305459199: the low 12 bits are added with their sign, and the high part does not make up for that
//~ read: Generating assembly
int main(void) {
    return 305463295;
}
