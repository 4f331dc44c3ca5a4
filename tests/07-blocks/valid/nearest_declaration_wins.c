//~ why: a name means its declaration in the nearest enclosing block
//~ exit: 121
//~ if-wrong: leaving a block restores the wrong scope, or the frame's size counts a name once, however many variables have it
//~ read: Scopes
int main(void) {
    int a = 1;
    int sum = 0;
    {
        int a = 20;
        {
            int a = 100;
            sum = sum + a;
        }
        {
            sum = sum + a;
        }
    }
    return sum + a;
}
