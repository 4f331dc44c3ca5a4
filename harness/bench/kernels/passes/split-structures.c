//~ exit: 0
//~ why: small vectors are passed and returned by value
struct vector { double x; double y; double z; };

struct vector add(struct vector a, struct vector b) {
    struct vector sum = {a.x + b.x, a.y + b.y, a.z + b.z};
    return sum;
}

struct vector scale(struct vector a, double factor) {
    a.x *= factor;
    a.y *= factor;
    a.z *= factor;
    return a;
}

int main(void) {
    struct vector position = {0, 0, 0};
    struct vector step = {1, 2, 3};
    for (int i = 0; i < 30000000; i++) {
        position = add(scale(position, 0.5), step);
        if (position.x > 1.9) step = scale(step, -1);
    }
    return position.x + position.y + position.z != -12;
}
