// Returns its argument. On x86-64 the upper half of rax is junk, as the ABI allows.
#ifdef __x86_64__
__asm__(".text; .globl same; same: movl %edi, %eax; btsq $62, %rax; ret");
#else
int same(int a) {
    return a;
}
#endif
