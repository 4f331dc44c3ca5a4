# Writes the reports that checks.rs reads. Either x86_64.s or x86_hooks.s follows this text.

    .text
# Reports, once, how far the stack was off when its caller was called. Keeps %rdi.
check_alignment:
    movl %esp, %esi                     # two return addresses make 16 bytes
    andl $15, %esi
    jz 1f
    btsl $0, reported(%rip)
    jc 1f
    pushq %rdi
    movl $MISALIGNED, %edi
    call report
    popq %rdi
1:  ret

# Writes the tag in %edi and the value in %esi to standard error. Keeps %r8.
report:
    shlq $32, %rsi
    orq %rdi, %rsi
    pushq %rsi
    movl $1, %eax                       # write
    movl $2, %edi
    movq %rsp, %rsi
    movl $8, %edx
    syscall
    popq %rsi
    ret

    .lcomm reported, 4
    .section .note.GNU-stack, "", @progbits
