//~ why: `&&`, `||` and `!` choose the same branch as their value would
//~ exit: 60
//~ if-wrong: where `&&`, `||` or `!` jumps straight to a branch, the true and false labels are mixed up
//~ read: If and else
int main(void) {
    int no = 0;
    int yes = -2;
    if (yes && no || no && yes || no && no) return 1;
    if (!(yes && yes)) return 2;
    if (!(no || yes) || !(yes || no) || !!(no || no)) return 3;
    if ((no || yes) && (yes && no || !yes)) return 4;
    if (no && yes ? 1 : yes || no ? 0 : 1) return 5;
    if (no ? yes : no) return 6;
    if (!(yes && no) && (no || !no)) return 60;
    return 7;
}
