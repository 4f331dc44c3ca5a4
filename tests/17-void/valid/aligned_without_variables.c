//~ why: a function with no variables and no result still aligns the stack for its calls
//~ exit: 33
//~ if-wrong: a function that needs no frame does not pad the stack before a call
//~ needs: stack-alignment
//~ read: Void functions
void free(void *pointer);

void release(void) {
    free(0);
}

int main(void) {
    release();
    return 33;
}
