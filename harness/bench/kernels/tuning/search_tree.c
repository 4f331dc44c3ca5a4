//~ why: building, searching and walking a binary search tree
//~ exit: 0
//~ output: "3049385864\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

struct node { int key; struct node *left; struct node *right; };
struct node pool[4000];
int used;

struct node *insert(struct node *tree, int key) {
    if (!tree) {
        struct node *leaf = &pool[used];
        used = used + 1;
        leaf->key = key;
        leaf->left = 0;
        leaf->right = 0;
        return leaf;
    }
    if (key < tree->key) tree->left = insert(tree->left, key);
    else if (key > tree->key) tree->right = insert(tree->right, key);
    return tree;
}

int contains(struct node *tree, int key) {
    while (tree && tree->key != key) tree = key < tree->key ? tree->left : tree->right;
    return tree != 0;
}

int total_depth(struct node *tree, int depth) {
    if (!tree) return 0;
    return depth + total_depth(tree->left, depth + 1) + total_depth(tree->right, depth + 1);
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int round = 0; round < 150; round = round + 1) {
        struct node *tree = 0;
        used = 0;
        for (int i = 0; i < 4000; i = i + 1) tree = insert(tree, next_random() % 10000);
        for (int key = 0; key < 10000; key = key + 1) sum = sum + contains(tree, key);
        for (int depth = 0; depth < 8; depth = depth + 1) sum = sum * 31 + total_depth(tree, depth);
    }
    print(sum);
    putchar('\n');
    return 0;
}
