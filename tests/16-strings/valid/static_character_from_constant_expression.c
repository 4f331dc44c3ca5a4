//~ why: a cast to a character type narrows a folded constant
//~ needs: constant-expressions, signed-char
//~ exit: 67
//~ if-exit 1: a folded constant is not cut to one byte
//~ if-exit 2: a folded character is not promoted
//~ read: Character types
int a = (char)200;
int b = (unsigned char)-1 + 1;
signed char c = -128;

int main(void) {
    if (a != -56 || c != -128) return 1;
    if (b != 256) return 2;
    return 67;
}
