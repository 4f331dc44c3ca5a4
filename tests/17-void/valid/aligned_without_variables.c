//~ why: a function with no variables and no result still aligns the stack for its calls
//~ exit: 33
//~ companion: counts_calls.c
//~ if-wrong: a function that needs no frame does not pad the stack before a call
//~ needs: stack-alignment
//~ read: Void functions
extern int calls;
void count_call(void);

void pass_on(void) {
    count_call();
}

int main(void) {
    pass_on();
    return calls + 32;
}
