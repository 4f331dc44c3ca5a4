//~ why: bodies that attract each other, as structures of doubles
//~ exit: 0
//~ output: "1126034308\n"
int putchar(int c);
struct body { double x; double y; double speed_x; double speed_y; double mass; };
struct body bodies[12];

double square_root(double value) {
    double guess = (1.0 + value) / 2.0;
    for (int i = 0; i < 4; i = i + 1) guess = (guess + value / guess) * 0.5;
    return guess;
}

void attract(struct body *a, struct body *b, double step) {
    double dx = b->x - a->x;
    double dy = b->y - a->y;
    double squared = dx * dx + dy * dy + 0.5;
    double pull = step / (squared * square_root(squared));
    a->speed_x = a->speed_x + dx * b->mass * pull;
    a->speed_y = a->speed_y + dy * b->mass * pull;
    b->speed_x = b->speed_x - dx * a->mass * pull;
    b->speed_y = b->speed_y - dy * a->mass * pull;
}

void advance(int count, double step) {
    for (int i = 0; i < count; i = i + 1) {
        for (int j = i + 1; j < count; j = j + 1) attract(&bodies[i], &bodies[j], step);
    }
    for (int i = 0; i < count; i = i + 1) {
        bodies[i].x = bodies[i].x + bodies[i].speed_x * step;
        bodies[i].y = bodies[i].y + bodies[i].speed_y * step;
    }
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 12; i = i + 1) {
        struct body body = {i % 4, i / 4, 0.1 * (i % 3), -0.1 * (i % 2), 1.0 + i % 5};
        bodies[i] = body;
    }
    for (int turn = 0; turn < 150000; turn = turn + 1) advance(12, 0.0001);
    for (int i = 0; i < 12; i = i + 1) sum = sum * 31 + (int)(1000.0 * (bodies[i].x + bodies[i].y));
    print(sum);
    putchar('\n');
    return 0;
}
