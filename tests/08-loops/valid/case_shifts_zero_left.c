//~ why: 0 may be shifted left in a case label, though a negative value may not
//~ exit: 20
//~ if-rejected: the folder takes `<<` to be defined only for a value above 0
//~ needs: switch, bitwise, constant-expressions
//~ read: Extra: switch
int main(void) {
    switch (0) {
    case 1 << 4:
        return 10;
    case 0 << 4:
        return 20;
    }
    return 30;
}
