//! Drives the compiler under test, whatever its habits.

mod command;
mod folder_copy;
mod habits;
mod own_folder;
mod parameters;
mod products;
pub mod reference;
mod way;

pub use command::{Compiler, OwnTarget, WorkingFolder};
pub use habits::{Habits, Known, Produces, Separately};
pub use own_folder::OwnFolder;
pub use parameters::EmptyParameters;
pub use products::{Products, assembly_in_output, executable_target, likeliest_first};
pub use way::{Input, Way};
