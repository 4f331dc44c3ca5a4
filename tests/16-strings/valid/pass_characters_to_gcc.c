//~ why: a character argument takes a whole register or stack slot
//~ needs: signed-char
//~ companion: takes_characters.c
//~ exit: 46
//~ if-exit 1: a character on the stack does not take a whole slot
//~ if-exit 2: a character is in the wrong register
//~ if-wrong: a one-byte register has the wrong name, such as `%dib` for `%dil`
//~ read: Characters in calls
int first_wrong(char a, unsigned char b, signed char c, char d, char e, char f, char g,
    unsigned char h);
char last = 249;

int main(void) {
    unsigned char big = 200;
    int wrong = first_wrong(-1, big, -3, 4, 5, 6, last, big);
    if (wrong > 6) return 1;
    if (wrong) return 2;
    return 46;
}
