//~ why: the label of a string literal stays in its file
//~ exit: 3
//~ exports: main, greeting, pick
//~ read: String literals
char *greeting = "hello";

char *pick(int which) {
    static char *kept = "kept";
    return which ? kept : "plain";
}

int main(void) {
    char copied[8] = "copied";
    return (greeting[1] == pick(1)[1]) + (*pick(0) == 'p') + (copied[5] == 'd');
}
