//! How a command ends.

use std::process::ExitCode;

use crate::terminal;

/// What a command found, if it could be carried out at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    Success,
    Failure,
}

impl Conclusion {
    /// An error is printed, and is status 2.
    pub fn exit_code(ending: anyhow::Result<Conclusion>) -> ExitCode {
        match ending {
            Ok(Conclusion::Success) => ExitCode::SUCCESS,
            Ok(Conclusion::Failure) => ExitCode::FAILURE,
            Err(error) => {
                eprintln!("error: {}", terminal::abridged(&format!("{error:#}")));
                ExitCode::from(2)
            }
        }
    }
}
