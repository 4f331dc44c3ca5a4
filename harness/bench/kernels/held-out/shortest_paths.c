//~ why: Dijkstra's algorithm with a binary heap of structures
//~ exit: 0
//~ output: "939672659\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

struct edge { int to; int length; };
struct visit { int node; int distance; };
struct edge edges[5000][6];
struct visit heap[30001];
int heap_size;
int best[5000];

void push(int node, int distance) {
    int i = heap_size;
    heap_size = heap_size + 1;
    for (; i > 0 && heap[(i - 1) / 2].distance > distance; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
    heap[i].node = node;
    heap[i].distance = distance;
}

struct visit pop(void) {
    struct visit first = heap[0];
    heap_size = heap_size - 1;
    struct visit last = heap[heap_size];
    int i = 0;
    while (2 * i + 1 < heap_size) {
        int child = 2 * i + 1;
        if (child + 1 < heap_size && heap[child
            + 1].distance < heap[child].distance) child = child + 1;
        if (heap[child].distance >= last.distance) break;
        heap[i] = heap[child];
        i = child;
    }
    heap[i] = last;
    return first;
}

void search(int start) {
    for (int i = 0; i < 5000; i = i + 1) best[i] = 1000000;
    best[start] = 0;
    push(start, 0);
    while (heap_size) {
        struct visit here = pop();
        if (here.distance > best[here.node]) continue;
        for (struct edge *edge = edges[here.node]; edge < edges[here.node] + 6; edge = edge + 1) {
            int distance = here.distance + edge->length;
            if (distance < best[edge->to]) {
                best[edge->to] = distance;
                push(edge->to, distance);
            }
        }
    }
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 30000; i = i + 1) {
        edges[i / 6][i % 6].to = next_random() % 5000;
        edges[i / 6][i % 6].length = 1 + next_random() % 100;
    }
    for (int start = 0; start < 260; start = start + 1) {
        search(start);
        for (int i = 0; i < 5000; i = i + 1) sum = sum * 31 + best[i];
    }
    print(sum);
    putchar('\n');
    return 0;
}
