# Calls an i386 test program's main, and reports what the exit code cannot show. It follows
# i386_report.s, and either i386_preload.s or i386_bare.s follows it.

    .text
checked_main:
    .irp register, ebx, esi, edi, ebp
    pushl %\register
    .endr
    movl %esp, %ebp
    andl $-16, %esp
    pushl %ebp
    .irp argument, 28, 24, 20           # envp, argv, argc
    pushl \argument(%ebp)
    .endr
    load_base %edx
    movl %esp, stack_before@GOTOFF(%edx)
    movl real_main@GOTOFF(%edx), %edx

    # With junk in the stack and the registers, no program is right by luck.
    leal -JUNK_BYTES(%esp), %edi
    movl $JUNK_BYTES / 4, %ecx
    movl $JUNK, %eax
    rep stosl
    movl %eax, %ecx
    .set index, 0
    .irp register, ebx, ebp, esi, edi
    movl $JUNK + 1 + index, %\register
    .set index, index + 1
    .endr

    call *%edx

    xorl %ecx, %ecx                     # a bit for each register that has changed
    .set index, 0
    .irp register, ebx, ebp, esi, edi
    cmpl $JUNK + 1 + index, %\register
    je 1f
    orl $1 << index, %ecx
1:  .set index, index + 1
    .endr
    load_base %edx
    cmpl stack_before@GOTOFF(%edx), %esp
    je 1f
    orl $1 << index, %ecx
1:  movl stack_before@GOTOFF(%edx), %esp

    movl %eax, %esi
    movl %ecx, %edi
    movl $RETURNED, %eax
    movl %esi, %ecx
    call report
    movl $CLOBBERED, %eax
    movl %edi, %ecx
    call report
    movl %esi, %eax
    movl 12(%esp), %esp
    .irp register, ebp, edi, esi, ebx
    popl %\register
    .endr
    ret

    .lcomm real_main, 4
    .lcomm stack_before, 4
