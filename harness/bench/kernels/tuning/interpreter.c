//~ why: a bytecode interpreter for a stack machine, around a `switch`
//~ needs: switch
//~ exit: 0
//~ output: "2743032992\n"
int putchar(int c);
struct instruction { char operation; int operand; };

struct instruction program[24] = {{'l', 1}, {'p', 13}, {'*', 0}, {'l', 0}, {'+', 0},
    {'p', 10007}, {'%', 0}, {'d', 0}, {'s', 1}, {'p', 5000}, {'<', 0}, {'z', 16}, {'l', 2},
    {'p', 1}, {'+', 0}, {'s', 2}, {'l', 0}, {'p', 1}, {'-', 0}, {'d', 0}, {'s', 0}, {'z', 23},
    {'j', 0}, {'h', 0}};

void run(struct instruction *code, int *variables) {
    int stack[16];
    int top = 0;
    int next = 0;
    while (1) {
        int operand = code[next].operand;
        char operation = code[next].operation;
        next = next + 1;
        switch (operation) {
        case 'p':
            top = top + 1;
            stack[top] = operand;
            break;
        case 'l':
            top = top + 1;
            stack[top] = variables[operand];
            break;
        case 's':
            variables[operand] = stack[top];
            top = top - 1;
            break;
        case 'd':
            stack[top + 1] = stack[top];
            top = top + 1;
            break;
        case '+':
            top = top - 1;
            stack[top] = stack[top] + stack[top + 1];
            break;
        case '-':
            top = top - 1;
            stack[top] = stack[top] - stack[top + 1];
            break;
        case '*':
            top = top - 1;
            stack[top] = stack[top] * stack[top + 1];
            break;
        case '%':
            top = top - 1;
            stack[top] = stack[top] % stack[top + 1];
            break;
        case '<':
            top = top - 1;
            stack[top] = stack[top] < stack[top + 1];
            break;
        case 'z':
            if (!stack[top]) next = operand;
            top = top - 1;
            break;
        case 'j':
            next = operand;
            break;
        default:
            return;
        }
    }
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int round = 0; round < 30; round = round + 1) {
        int variables[3] = {100000, round, 0};
        run(program, variables);
        sum = sum * 31 + variables[1] + variables[2];
    }
    print(sum);
    putchar('\n');
    return 0;
}
