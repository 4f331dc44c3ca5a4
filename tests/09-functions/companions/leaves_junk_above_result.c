// Returns its argument. The upper half of the register is junk, where the ABI allows that.
#ifdef __x86_64__
__asm__(".text; .globl same; same: movl %edi, %eax; btsq $62, %rax; ret");
#elif defined __aarch64__
__asm__(".text; .balign 4; .globl same; same: mov w0, w0; orr x0, x0, 1 << 62; ret");
#else
int same(int a) {
    return a;
}
#endif
