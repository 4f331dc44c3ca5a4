# Stands in for the 32-bit libc where there is none: start-up, exit and putchar. The last two are
# weak, since a program may define its own.

    .text
    .globl _start
_start:
    movl $main, real_main
    movl (%esp), %eax                   # argc
    leal 4(%esp), %ecx                  # argv
    leal 8(%esp, %eax, 4), %edx         # envp
    pushl %edx
    pushl %ecx
    pushl %eax
    call checked_main
    pushl %eax
    call end_process

    .weak exit
exit:
end_process:
    movl 4(%esp), %ebx
    movl $1, %eax                       # exit
    int $0x80

    .weak putchar
putchar:
    call check_alignment
    pushl %ebx
    movl $4, %eax                       # write
    movl $1, %ebx
    leal 8(%esp), %ecx
    movl $1, %edx
    int $0x80
    popl %ebx
    movzbl 4(%esp), %eax
    ret
