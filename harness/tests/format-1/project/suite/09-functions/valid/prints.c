//~ needs: goto
//~ exit: -1
//~ output: "A"
//~ companion: letter.c
//~ link: m
int putchar(int c);
int letter(void);
int main(void) { goto end; end: putchar(letter()); return -1; }
