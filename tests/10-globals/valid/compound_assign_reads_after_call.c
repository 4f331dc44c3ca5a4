//~ why: a compound assignment reads and writes its variable in one step, after the call on its right
//~ exit: 120
//~ if-exit 21: a compound assignment reads its variable before a call on its right has changed it
//~ needs: compound-assignment
//~ read: Extra: compound assignment
int total = 1;

int change(void) {
    total = 100;
    return 20;
}

int main(void) {
    total += change();
    return total;
}
