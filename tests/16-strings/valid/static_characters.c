//~ why: a static character is one byte, converted at compile time
//~ needs: signed-char
//~ exit: 85
//~ if-exit 1: an initialiser is not wrapped into one byte
//~ if-exit 2: a double is not truncated to a character
//~ if-exit 3: a character is emitted with `.long`; use `.byte`
//~ read: Character types
char a = 200;
unsigned char b = 456;
signed char c = 99.9;
char d;
char e[3] = {257, 'a'};
unsigned char f = 4294967295u;

int main(void) {
    if (a != -56 || b != 200 || f != 255) return 1;
    if (c != 99) return 2;
    if (d || e[0] != 1 || e[1] != 97 || e[2]) return 3;
    return 85;
}
