//~ why: an argument or a returned value has had its effect before control moves on
//~ exit: 23
//~ if-wrong: a postfix operator takes effect only at the end of the statement
//~ needs: increment
//~ read: Extra: increment and decrement
int count = 1;

int next(void) {
    return count++;
}

int peek(int old) {
    return old * 10 + count;
}

int main(void) {
    next();
    return peek(count++);
}
