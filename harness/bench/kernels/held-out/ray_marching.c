//~ why: marching rays towards spheres, with vectors passed and returned by value
//~ exit: 0
//~ output: "41677242\n"
int putchar(int c);
struct vector { double x; double y; double z; };
struct sphere { struct vector centre; double radius; };

struct sphere spheres[4] = {{{0.0, 0.0, 5.0}, 1.0}, {{1.5, 0.5, 4.0}, 0.5}, {{0.5, 1.5, 6.0},
    1.25}, {{2.5, 2.0, 7.0}, 0.75}};

struct vector add(struct vector a, struct vector b) {
    struct vector sum = {a.x + b.x, a.y + b.y, a.z + b.z};
    return sum;
}

struct vector scale(struct vector a, double factor) {
    struct vector scaled = {a.x * factor, a.y * factor, a.z * factor};
    return scaled;
}

double dot(struct vector a, struct vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double clearance(struct vector point) {
    double nearest = 0.5;
    for (int i = 0; i < 4; i = i + 1) {
        struct vector offset = add(point, scale(spheres[i].centre, -1.0));
        double gap = (dot(offset, offset) - spheres[i].radius * spheres[i].radius) * 0.2;
        if (gap < nearest) nearest = gap;
    }
    return nearest;
}

int march(struct vector direction) {
    struct vector point = {0.0, 0.0, 0.0};
    int steps = 0;
    for (; steps < 60 && point.z < 10.0; steps = steps + 1) {
        double gap = clearance(point);
        if (gap < 0.001) break;
        point = add(point, scale(direction, gap));
    }
    return steps;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int row = 0; row < 600; row = row + 1) {
        for (int column = 0; column < 600; column = column + 1) {
            struct vector direction = {column / 600.0 - 0.3, row / 600.0 - 0.3, 1.0};
            sum = sum * 31 + march(direction);
        }
    }
    print(sum);
    putchar('\n');
    return 0;
}
