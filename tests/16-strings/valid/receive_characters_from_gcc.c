//~ why: a function finds character parameters where gcc puts them
//~ needs: signed-char
//~ companion: passes_characters.c
//~ exit: 61
//~ if-exit 1: a character parameter is saved with more than one byte, over its neighbour
//~ if-exit 2: characters on the stack are looked for one byte apart
//~ read: Characters in calls
int check(char a, unsigned char b, signed char c, char d, char e, char f, char g, unsigned char h) {
    if (a != -1 || b != 200 || c != -3 || d != 4 || e != 5 || f != 6) return 1;
    if (g != -7 || h != 200) return 2;
    return 61;
}
