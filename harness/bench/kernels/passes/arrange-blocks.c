//~ exit: 0
//~ why: a long search has an early return in the middle of its loop
int keys[1000];

int replace(int key) {
    for (int i = 0; i < 1000; i++) {
        if (keys[i] == key) {
            keys[i] = key + 1000;
            return i;
        }
    }
    return -1;
}

int main(void) {
    int sum = 0;
    for (int i = 0; i < 1000; i++) keys[i] = i;
    for (int round = 0; round < 200000; round++) sum += replace(round % 3000);
    return sum != 1301500;
}
