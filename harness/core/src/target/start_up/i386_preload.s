# Puts i386.s between a program and the 32-bit libc.

    .text
# Remembers main, and hands libc checked_main instead.
    .globl __libc_start_main
    .type __libc_start_main, @function
__libc_start_main:
    pushl %ebx
    load_base %ebx
    movl 8(%esp), %eax
    movl %eax, real_main@GOTOFF(%ebx)
    leal checked_main@GOTOFF(%ebx), %eax
    movl %eax, 8(%esp)
    leal start_name@GOTOFF(%ebx), %eax
    pushl %eax
    pushl $-1                           # RTLD_NEXT
    call dlsym@PLT
    addl $8, %esp
    popl %ebx
    jmp *%eax

    .globl putchar
    .type putchar, @function
putchar:
    call check_alignment
    load_base %eax
    jmp *putchar_unlocked@GOT(%eax)

    .section .rodata
start_name:
    .string "__libc_start_main"
