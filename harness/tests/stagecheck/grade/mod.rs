//! Grades made-up classes with the real program.

mod building;
mod containment;
mod course;
mod edits;
mod exports;
mod fetching;
mod formats;
mod generated;
mod groups;
mod held;
mod marks;
mod oversized;
mod results;
mod rosters;
mod targets;
