/* What checks.c needs of AArch64. */

/* Loads or stores each register that a callee saves, in the 8-byte slots at `slots`. */
.macro each_saved operation, slots
    adrp x9, \slots
    add x9, x9, :lo12:\slots
    .irp register, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, d8, d9, d10, d11, d12, d13, d14, d15
    \operation \register, [x9], #8
    .endr
.endm

.macro save slots
    each_saved str, \slots
    mov x10, sp
    str x10, [x9]
.endm

.macro spoil_scratch_registers
    ldr x9, =JUNK << 32 | JUNK
    .irp number, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17
    mov x\number, x9
    .endr
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    fmov d\number, x9
    .endr
.endm

    .text
    .globl __checks_start, __checks_call_main, __checks_stack_pointer, __checks_write, __checks_exit
#ifndef WITH_LIBC
__checks_start:
    mov x0, sp
    bl __checks_start_alone
#endif

__checks_call_main:
    str x30, [sp, #-16]!
    save __checks_own
    each_saved ldr, __checks_junk
    save __checks_given

    /* With junk in the stack and the registers, no program is right by luck. */
    spoil_scratch_registers
    sub x10, sp, #JUNK_BYTES
1:  str x9, [x10], #8
    cmp sp, x10
    b.ne 1b
    mov x10, x9
    bl main

    save __checks_left
    each_saved ldr, __checks_own
    ldr x10, [x9]
    mov sp, x10
    ldr x30, [sp], #16
    ret

__checks_stack_pointer:
    mov x0, sp
    ret

__checks_write:
    mov x8, #64
    svc #0
    spoil_scratch_registers
    ret

__checks_exit:
    mov x8, #93
    svc #0

    .section .note.GNU-stack, "", %progbits
