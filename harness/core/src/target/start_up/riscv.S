/* What checks.c needs of RISC-V, of either width. */

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#define WIDE_JUNK (JUNK << 32 | JUNK)
#else
#define LOAD lw
#define STORE sw
#define WIDE_JUNK JUNK
#endif

/* Loads or stores each register that a callee saves, in the 8-byte slots at `slots`. */
.macro each_saved integer, double, slots
    lla t0, \slots
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    \integer s\number, 8 * \number(t0)
    \double fs\number, 96 + 8 * \number(t0)
    .endr
.endm

/* These follow the others. They are never given junk. */
.macro each_fixed integer
    \integer sp, 192(t0)
    \integer gp, 200(t0)
    \integer tp, 208(t0)
.endm

.macro save slots
    each_saved STORE, fsd, \slots
    each_fixed STORE
.endm

.macro spoil_scratch_registers
    lla t0, __checks_junk
    .irp register, ft0, ft1, ft2, ft3, ft4, ft5, ft6, ft7, ft8, ft9, ft10, ft11, fa0, fa1, fa2, fa3, fa4, fa5, fa6, fa7
    fld \register, 0(t0)
    .endr
    li t0, WIDE_JUNK
    .irp register, t1, t2, t3, t4, t5, t6, a3, a4, a5, a6, a7
    mv \register, t0
    .endr
.endm

    .text
    .globl __checks_start, __checks_call_main, __checks_stack_pointer, __checks_write, __checks_exit
#ifndef WITH_LIBC
__checks_start:
    lla gp, __global_pointer$
    mv a0, sp
    call __checks_start_alone
#endif

__checks_call_main:
    addi sp, sp, -16
    STORE ra, 0(sp)
    save __checks_own
    each_saved LOAD, fld, __checks_junk
    save __checks_given

    /* With junk in the stack and the registers, no program is right by luck. */
    spoil_scratch_registers
    li t1, -JUNK_BYTES
    add t1, t1, sp
1:  sw t0, 0(t1)
    addi t1, t1, 4
    bne t1, sp, 1b
    mv t1, t0
    call main

    save __checks_left
    each_saved LOAD, fld, __checks_own
    each_fixed LOAD
    LOAD ra, 0(sp)
    addi sp, sp, 16
    ret

__checks_stack_pointer:
    mv a0, sp
    ret

__checks_write:
    li a7, 64
    ecall
    spoil_scratch_registers
    ret

__checks_exit:
    li a7, 93
    ecall

/* Some companions call these, and RV32 has no libc to supply them. */
#if __riscv_xlen == 32
    .weak mmap, mprotect
mmap:
    li a7, 222
    ecall
    ret
mprotect:
    li a7, 226
    ecall
    ret
#endif

    .section .note.GNU-stack, "", %progbits
