//~ why: a structure variable is aligned as its strictest member
//~ exit: 81
//~ if-exit 1: a static structure is not aligned, or a structure has the alignment of its first member
//~ if-exit 2: a structure's slot is not aligned
//~ read: Layout
struct s { char a; long b; };
char pad = 1;
struct s first = {2, 3};

int main(void) {
    char c = 1;
    struct s second;
    char d = 1;
    if ((unsigned long)&first % sizeof(long)) return 1;
    if ((unsigned long)&second % sizeof(long) || pad + c + d != 3) return 2;
    return 81;
}
