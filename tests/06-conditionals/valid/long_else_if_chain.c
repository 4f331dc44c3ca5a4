//~ why: each `if` of a long chain has labels of its own
//~ exit: 138
//~ if-rejected: a table of fixed size in the compiler is full
//~ if-wrong: the labels of the enclosing `if` statements are kept in a stack of fixed size
//~ read: Nested conditions
int main(void) {
    int a = 38;
    int b = 0;
    if (a == 0) b = b + 100;
    else if (a == 1) b = b + 101;
    else if (a == 2) b = b + 102;
    else if (a == 3) b = b + 103;
    else if (a == 4) b = b + 104;
    else if (a == 5) b = b + 105;
    else if (a == 6) b = b + 106;
    else if (a == 7) b = b + 107;
    else if (a == 8) b = b + 108;
    else if (a == 9) b = b + 109;
    else if (a == 10) b = b + 110;
    else if (a == 11) b = b + 111;
    else if (a == 12) b = b + 112;
    else if (a == 13) b = b + 113;
    else if (a == 14) b = b + 114;
    else if (a == 15) b = b + 115;
    else if (a == 16) b = b + 116;
    else if (a == 17) b = b + 117;
    else if (a == 18) b = b + 118;
    else if (a == 19) b = b + 119;
    else if (a == 20) b = b + 120;
    else if (a == 21) b = b + 121;
    else if (a == 22) b = b + 122;
    else if (a == 23) b = b + 123;
    else if (a == 24) b = b + 124;
    else if (a == 25) b = b + 125;
    else if (a == 26) b = b + 126;
    else if (a == 27) b = b + 127;
    else if (a == 28) b = b + 128;
    else if (a == 29) b = b + 129;
    else if (a == 30) b = b + 130;
    else if (a == 31) b = b + 131;
    else if (a == 32) b = b + 132;
    else if (a == 33) b = b + 133;
    else if (a == 34) b = b + 134;
    else if (a == 35) b = b + 135;
    else if (a == 36) b = b + 136;
    else if (a == 37) b = b + 137;
    else if (a == 38) b = b + 138;
    else if (a == 39) b = b + 139;
    else b = 1;
    return b;
}
