//~ why: blocks may nest deeply
//~ exit: 100
//~ if-rejected: a table of fixed size in the compiler is full
//~ if-wrong: the stack of scopes has a fixed size
//~ read: Scopes
int main(void) {
    int a = 100;
    { int a = 2; { int a = 3; { int a = 4; { int a = 5; { int a = 6; { int a = 7; { int a = 8;
    { int a = 9; { int a = 10; { int a = 11; { int a = 12; { int a = 13; { int a = 14; { int a = 15;
    { int a = 16; { int a = 17; { int a = 18; { int a = 19; { int a = 20; { int a = 21; { int a = 22;
    { int a = 23; { int a = 24; { int a = 25; { int a = 26; { int a = 27; { int a = 28; { int a = 29;
    { int a = 30; { int a = 31; { int a = 32; { int a = 33; { int a = 34; { int a = 35; { int a = 36;
    { int a = 37; { int a = 38; { int a = 39; { int a = 40; { int a = 41; { int a = 42; { int a = 43;
    { int a = 44; { int a = 45; { int a = 46; { int a = 47; { int a = 48; { int a = 49; { int a = 50;
    { int a = 51; { int a = 52; { int a = 53; { int a = 54; { int a = 55; { int a = 56; { int a = 57;
    { int a = 58; { int a = 59; { int a = 60; { int a = 61; { int a = 62; { int a = 63; { int a = 64;
    { int a = 65; { int a = 66; { int a = 67; { int a = 68; { int a = 69; { int a = 70; { int a = 71;
    if (a != 71) return 99;
    } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } }
    } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } }
    if (a != 2) return 98;
    }
    return a;
}
