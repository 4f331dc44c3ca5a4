//~ why: long division extends the dividend's sign with `cqo`
//~ needs: long64
//~ exit: 69
//~ if-exit 1: longs are divided in 32 bits, or a long is divided after `cltd` rather than `cqto`
//~ if-exit 2: the sign of a negative dividend is not extended with `cqo`
//~ if-exit 3: the quotient is read from `%eax`, not `%rax`, or an operator works in the type of its right operand
//~ if-wrong: `cdq` comes before `idivq`, which needs `cqo`
//~ shown: first
//~ read: 64-bit instructions
int main(void) {
    long a = 30000000007;
    long b = 10000000000;
    if (a / b != 3) return 1;
    if (-a / b != -3) return 2;
    if (a / 2 != 15000000003) return 3;
    return 69;
}
