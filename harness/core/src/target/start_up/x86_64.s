# Preloaded into each x86-64 test program. It calls main in place of libc, and reports what the
# exit code cannot show. It follows x86_64_report.s.

    .text
# Remembers main, and hands libc checked_main instead.
    .globl __libc_start_main
    .type __libc_start_main, @function
__libc_start_main:
    movq %rdi, real_main(%rip)
    .irp register, rsi, rdx, rcx, r8, r9
    pushq %\register
    .endr
    movq $-1, %rdi                      # RTLD_NEXT
    leaq start_name(%rip), %rsi
    call dlsym@PLT
    .irp register, r9, r8, rcx, rdx, rsi
    popq %\register
    .endr
    leaq checked_main(%rip), %rdi
    jmp *%rax

checked_main:
    .irp register, rbx, rbp, r12, r13, r14, r15
    pushq %\register
    .endr
    subq $40, %rsp                      # code for Windows takes 32 bytes as its own
    movq %rsp, stack_before(%rip)

    # With junk in the stack and the registers, no program is right by luck.
    movq %rdi, %r8
    leaq -JUNK_BYTES(%rsp), %rdi
    movl $JUNK_BYTES / 8, %ecx
    movabsq $JUNK << 32 | JUNK, %rax
    rep stosq
    movq %r8, %rdi
    .irp register, rcx, r8, r9, r10, r11
    movq %rax, %\register
    .endr
    .set index, 0
    .irp register, rbx, rbp, r12, r13, r14, r15
    movabsq $JUNK << 32 | JUNK + 1 + index, %\register
    .set index, index + 1
    .endr

    call *real_main(%rip)

    xorl %r8d, %r8d                     # a bit for each register that has changed
    .set index, 0
    .irp register, rbx, rbp, r12, r13, r14, r15
    movabsq $JUNK << 32 | JUNK + 1 + index, %rcx
    cmpq %rcx, %\register
    je 1f
    orl $1 << index, %r8d
1:  .set index, index + 1
    .endr
    cmpq stack_before(%rip), %rsp
    je 1f
    orl $1 << index, %r8d
1:  movq stack_before(%rip), %rsp

    movl %eax, %ebx
    movl $RETURNED, %edi
    movl %ebx, %esi
    call report
    movl $CLOBBERED, %edi
    movl %r8d, %esi
    call report
    movl %ebx, %eax
    addq $40, %rsp
    .irp register, r15, r14, r13, r12, rbp, rbx
    popq %\register
    .endr
    ret

    .globl putchar
    .type putchar, @function
putchar:
    call check_alignment
    jmp putchar_unlocked@PLT

    .section .rodata
start_name:
    .string "__libc_start_main"

    .lcomm real_main, 8
    .lcomm stack_before, 8
