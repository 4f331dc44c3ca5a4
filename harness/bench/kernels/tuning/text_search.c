//~ why: scanning text: counting words, matching patterns and changing case
//~ exit: 0
//~ output: "2159913586\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

char text[100001];
int is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

int count_words(char *p) {
    int words = 0;
    int inside = 0;
    for (; *p; p = p + 1) {
        if (is_letter(*p) && !inside) words = words + 1;
        inside = is_letter(*p);
    }
    return words;
}

int count_matches(char *haystack, char *needle) {
    int matches = 0;
    for (int i = 0; haystack[i]; i = i + 1) {
        int j = 0;
        while (needle[j] && haystack[i + j] == needle[j]) j = j + 1;
        if (!needle[j]) matches = matches + 1;
    }
    return matches;
}

void swap_case(char *p) {
    for (; *p; p = p + 1) {
        if (is_letter(*p)) *p = *p >= 'a' ? *p - 32 : *p + 32;
    }
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    char *words[6] = {"compilers ", "translate ", "the ", "programs, ", "statement ",
        "by expression. "};
    int length = 0;
    while (length < 99980) {
        for (char *p = words[next_random() % 6]; *p; p = p + 1) {
            text[length] = *p;
            length = length + 1;
        }
    }
    for (int round = 0; round < 300; round = round + 1) {
        sum = sum * 31 + count_words(text + round) + count_matches(text, words[round % 6]);
        swap_case(text);
    }
    print(sum);
    putchar('\n');
    return 0;
}
