//! Tests of `stagecheck grammar` and of the stages' grammars.

mod command;
mod corpus;
mod notations;
mod parsing;
