//! Grades made-up classes with the real program.

mod building;
mod containment;
mod course;
mod exports;
mod formats;
mod generated;
mod marks;
mod oversized;
mod results;
mod rosters;
