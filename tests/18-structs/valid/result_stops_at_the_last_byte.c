//~ why: a returned structure fills exactly its own size
//~ needs: long64, x86
//~ companion: guards_the_result.c
//~ exit: 70
//~ if-exit 1: the end of the structure is not copied
//~ if-exit 2: the copy is rounded up to whole words
//~ read: Structures in calls
struct s { char a[19]; };

struct s make(void) {
    struct s v = {"abcdefghijklmnopqrs"};
    return v;
}

int check(char last, char after) {
    if (last != 's') return 1;
    if (after != '!') return 2;
    return 70;
}
