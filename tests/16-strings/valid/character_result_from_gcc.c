//~ why: only the low byte of a character result means anything
//~ needs: signed-char
//~ companion: returns_characters.c
//~ exit: 51
//~ if-exit 1: a char result is read from the whole of `%eax`
//~ if-exit 2: an unsigned char result is read from the whole of `%eax`
//~ if-exit 3: a char result is tested in the whole of `%eax`
//~ read: Characters in calls
char low_byte(int a);
unsigned char low_unsigned_byte(int a);

int main(void) {
    if (low_byte(511) != -1) return 1;
    if (low_unsigned_byte(-1) != 255) return 2;
    if (low_byte(256)) return 3;
    return 51;
}
