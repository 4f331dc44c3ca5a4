//~ why: a variable may be further from the frame's base than an instruction's offset can say
//~ exit: 123
//~ if-wrong: a large offset is put into a load or a store: work out the address in a register first
//~ read: Subscripts
int main(void) {
    int before = 100;
    int middle[17000];
    int after = 20;
    middle[16999] = 3;
    return before + after + middle[16999];
}
