# Writes the reports that checks.rs reads. Either i386.s or x86_hooks.s follows this text.

# i386 cannot address data relative to the instruction, so this finds a base for @GOTOFF.
.macro load_base register
    call 9f
9:  popl \register
    addl $_GLOBAL_OFFSET_TABLE_ + (. - 9b), \register
.endm

    .text
# Reports, once, how far the stack was off when its caller was called.
check_alignment:
    leal 8(%esp), %ecx                  # above two return addresses
    andl $15, %ecx
    jz 1f
    load_base %edx
    btsl $0, reported@GOTOFF(%edx)
    jc 1f
    movl $MISALIGNED, %eax
    call report
1:  ret

# Writes the tag in %eax and the value in %ecx to standard error.
report:
    pushl %ebx
    pushl %ecx
    pushl %eax
    movl $4, %eax                       # write
    movl $2, %ebx
    movl %esp, %ecx
    movl $8, %edx
    int $0x80
    addl $8, %esp
    popl %ebx
    ret

    .lcomm reported, 4
    .section .note.GNU-stack, "", @progbits
