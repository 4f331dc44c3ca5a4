//~ why: `op=`, `++` and `--` update a member in place
//~ needs: compound-assignment, increment
//~ exit: 98
//~ if-exit 1: a narrow member is updated with a wide instruction
//~ if-exit 2: a member is updated at the wrong offset or with the wrong type
//~ if-exit 3: the left side is evaluated twice, or `p++` does not step by a structure
//~ read: Earlier extras
struct s { signed char a; signed char b; double c; int *d; };

int main(void) {
    int n[2] = {1, 2};
    struct s v[2] = {{127, 1, 0.5, n}, {5}};
    struct s *p = v;
    v[0].a += 1;
    p->c *= 3;
    ++p->d;
    if (v[0].a != -128 || v[0].b != 1) return 1;
    if (p->c != 1.5 || *p->d != 2) return 2;
    p++->b--;
    if (p != v + 1 || v[0].b != 0 || p->a != 5) return 3;
    return 98;
}
