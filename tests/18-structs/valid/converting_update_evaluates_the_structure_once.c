//~ why: the left side of `op=` or `++` is evaluated once, even if it is a member that is converted
//~ needs: compound-assignment, increment
//~ exit: 67
//~ if-exit 1: `a op= b` is rewritten as `a = (type)(a op b)` after `->`
//~ if-exit 2: `a op= b` is rewritten as `a = (type)(a op b)` after `.`
//~ if-exit 3: `++` or `--` evaluates the structure twice when the member is promoted
//~ read: Earlier extras
struct stock {
    char shelf;
    int amount;
};

struct stock items[5] = {{1, 10}, {2, 20}, {3, 30}};
int calls;

struct stock *first(void) {
    calls = calls + 1;
    return items;
}

int main(void) {
    int i = 1;
    first()->amount *= 0.5;
    if (calls != 1 || items[0].amount != 5) return 1;
    items[i++].shelf += 4;
    if (i != 2 || items[1].shelf != 6 || items[2].shelf != 3) return 2;
    if (first()->shelf++ != 1 || --items[i++].shelf != 2 || calls != 2 || i != 3) return 3;
    return 67;
}
