//~ why: a value of type char keeps its sign in every wider type
//~ needs: signed-char
//~ exit: 76
//~ if-exit 1: a plain `char` is widened as unsigned: it is extended with zeros when it becomes an int
//~ if-exit 2: the value is extended with zeros when it becomes a long, or is extended only to 32 bits
//~ if-exit 3: the value is extended with zeros when it becomes an unsigned int
//~ if-exit 4: the value is extended with zeros when it becomes an unsigned long
//~ if-exit 5: the value is extended with zeros, or not extended at all, before it becomes a double
//~ shown: first
//~ read: Character types
int main(void) {
    char a = -56;
    char small = 7;
    if ((int)a != -56 || (int)small != 7) return 1;
    if ((long)a != -56) return 2;
    if ((unsigned)a != 4294967240u) return 3;
    if ((unsigned long)a + 56 != 0) return 4;
    if ((double)a != -56.0) return 5;
    return 76;
}
