//! The commands that run the tests on one compiler: once, on each save, or to check the machine.

pub mod doctor;
pub mod once;
pub mod watch;
