//~ why: quicksort of random integers, with insertion sort for short runs
//~ exit: 0
//~ output: "1436975106\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

int values[200000];

void swap(int *a, int *b) {
    int old = *a;
    *a = *b;
    *b = old;
}

void insertion_sort(int *a, int count) {
    for (int i = 1; i < count; i = i + 1) {
        int value = a[i];
        int j = i;
        for (; j > 0 && a[j - 1] > value; j = j - 1) a[j] = a[j - 1];
        a[j] = value;
    }
}

void quicksort(int *a, int count) {
    while (count > 12) {
        int pivot = a[count / 2];
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            while (a[low] < pivot) low = low + 1;
            while (a[high] > pivot) high = high - 1;
            if (low <= high) {
                swap(&a[low], &a[high]);
                low = low + 1;
                high = high - 1;
            }
        }
        quicksort(a, high + 1);
        a = a + low;
        count = count - low;
    }
    insertion_sort(a, count);
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int round = 0; round < 10; round = round + 1) {
        for (int i = 0; i < 200000; i = i + 1) values[i] = next_random();
        quicksort(values, 200000);
        for (int i = 0; i < 200000; i = i + 7) sum = sum * 31 + values[i];
    }
    print(sum);
    putchar('\n');
    return 0;
}
