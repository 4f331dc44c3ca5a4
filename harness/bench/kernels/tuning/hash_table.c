//~ why: counting made-up words in a hash table with open addressing
//~ exit: 0
//~ output: "308667136\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

struct entry { char key[12]; int count; };
struct entry table[32749];

unsigned hash(char *text) {
    unsigned value = 5381;
    for (; *text; text = text + 1) value = value * 33 + *text;
    return value;
}

int same(char *a, char *b) {
    while (*a && *a == *b) {
        a = a + 1;
        b = b + 1;
    }
    return *a == *b;
}

struct entry *find(char *key) {
    unsigned slot = hash(key) % 32749;
    while (table[slot].count && !same(table[slot].key, key)) slot = (slot + 1) % 32749;
    return &table[slot];
}

void spell(char *word, unsigned number) {
    int length = 0;
    for (; number; number = number / 7) {
        word[length] = 'a' + number % 7;
        length = length + 1;
    }
    word[length] = 0;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    char word[12];
    for (int i = 0; i < 2000000; i = i + 1) {
        spell(word, next_random() % 20000 * 41 + 1);
        struct entry *entry = find(word);
        if (!entry->count) {
            for (int j = 0; word[j]; j = j + 1) entry->key[j] = word[j];
        }
        entry->count = entry->count + 1;
    }
    for (int i = 0; i < 32749; i = i + 1) sum = sum * 31 + table[i].count;
    print(sum);
    putchar('\n');
    return 0;
}
