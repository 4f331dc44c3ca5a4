//! Decides where each virtual register really is.

use super::code::Function;
use super::registers::{Register, RegisterFile};

#[derive(Clone, Copy)]
pub enum Home {
    Register(Register),
    /// So many bytes from the frame pointer.
    Frame(i32),
}

/// A home for each register, by its number. This is the simplest choice that works: every virtual
/// register gets a place of its own in the frame.
#[cfg(not(feature = "registers"))]
pub fn assign<Instruction>(function: &mut Function<Instruction>, _: &RegisterFile) -> Vec<Home> {
    let registers = (0..function.widths.len() as u32).map(Register);
    let home = |register: Register| match register.is_virtual() {
        true => Home::Frame(function.frame.allocate(8, 8)),
        false => Home::Register(register),
    };
    registers.map(home).collect()
}

/// A home for each register, by its number. The allocator finds real registers for as many as it
/// can. The rest go in the frame.
#[cfg(feature = "registers")]
pub fn assign(
    function: &mut Function<impl super::allocate::Effects>,
    file: &RegisterFile,
) -> Vec<Home> {
    use super::allocate::{Verdict, allocate};
    let verdicts = allocate(function, file);
    let mut places = vec![None; verdicts.len()];
    let home = |verdict| match verdict {
        Verdict::Real(register) => Home::Register(register),
        Verdict::Spilled(group) => {
            let place: &mut Option<i32> = &mut places[group.index()];
            Home::Frame(*place.get_or_insert_with(|| function.frame.allocate(8, 8)))
        }
    };
    verdicts.into_iter().map(home).collect()
}
