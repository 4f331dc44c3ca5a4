# gcc makes each function of a companion call these, first and last. Only some C libraries have
# them, so they are linked in with the companion. The text suits both targets.

    .text
    .globl __cyg_profile_func_enter, __cyg_profile_func_exit
# The stack is aligned here if it was when the companion's function was called.
__cyg_profile_func_enter:
    call check_alignment
__cyg_profile_func_exit:
    ret
