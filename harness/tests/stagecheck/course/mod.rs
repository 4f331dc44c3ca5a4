//! The course's commands, used as a learner uses them: from a copy of the program, far from
//! the checkout.

mod hint;
mod kits;
mod learner;
mod lesson;
mod site;
mod solution;
