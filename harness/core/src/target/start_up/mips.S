/* What checks.c needs of MIPS, under the o32 convention. The assembler fills the delay slots. */

/* A caller lends its callee room for the first four arguments. */
#define LENT 16

/* Loads or stores each register that a callee saves, in the 8-byte slots at `slots`. */
.macro each_saved integer, double, slots
    la $t0, \slots
    .irp register, $s0, $s1, $s2, $s3, $s4, $s5, $s6, $s7, $fp
    \integer \register, 0($t0)
    addiu $t0, $t0, 8
    .endr
    .irp register, $f20, $f22, $f24, $f26, $f28, $f30
    \double \register, 0($t0)
    addiu $t0, $t0, 8
    .endr
.endm

.macro save slots
    each_saved sw, sdc1, \slots
    sw $sp, 0($t0)
.endm

.macro spoil_scratch_registers
    la $t0, __checks_junk
    .irp register, $f0, $f2, $f4, $f6, $f8, $f10, $f12, $f14, $f16, $f18
    ldc1 \register, 0($t0)
    .endr
    .irp register, $v0, $v1, $a3, $t0, $t1, $t2, $t3, $t4, $t5, $t6, $t7, $t8
    li \register, JUNK
    .endr
.endm

    .text
    .globl __checks_start, __checks_call_main, __checks_stack_pointer, __checks_write, __checks_exit
#ifndef WITH_LIBC
__checks_start:
    la $gp, _gp
    move $a0, $sp
    addiu $sp, $sp, -LENT
    jal __checks_start_alone
#endif

__checks_call_main:
    addiu $sp, $sp, -LENT - 8
    sw $ra, LENT($sp)
    save __checks_own
    each_saved lw, ldc1, __checks_junk
    save __checks_given

    /* With junk in the stack and the registers, no program is right by luck. */
    spoil_scratch_registers
    addiu $t9, $sp, -JUNK_BYTES
1:  sw $t0, 0($t9)
    addiu $t9, $t9, 4
    bne $t9, $sp, 1b
    /* Position-independent code finds its data from its own address, in $t9. */
    la $t9, main
    jalr $t9

    save __checks_left
    each_saved lw, ldc1, __checks_own
    lw $sp, 0($t0)
    lw $ra, LENT($sp)
    addiu $sp, $sp, LENT + 8
    jr $ra

__checks_stack_pointer:
    move $v0, $sp
    jr $ra

__checks_write:
    li $v0, 4004
    syscall
    spoil_scratch_registers
    jr $ra

__checks_exit:
    li $v0, 4001
    syscall

    .section .note.GNU-stack, "", %progbits
