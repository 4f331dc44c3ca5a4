struct s { signed char a; };
struct s make(int seven);
int check(struct s v, int after, double last);

int result_differs(void) {
    struct s v = make(7);
    return v.a != -5;
}

int main(void) {
    struct s v = {-5};
    return check(v, 7, 0.25);
}
