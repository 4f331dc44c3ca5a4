// No C name has a dot, so these clash only with a name that a compiler has made up and exported.
__asm__(".data\n"
        ".irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9\n"
        ".globl count.\\number, main.count.\\number\n"
        "count.\\number: main.count.\\number:\n"
        ".endr\n"
        ".globl main.count\n"
        "main.count: .long 0\n"
        ".text");
