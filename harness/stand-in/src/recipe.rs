//! The commands that gcc would run to assemble and link, to be run without gcc and with a stub of
//! libc. That takes a third of the time.

use crate::placement::Placement;
use crate::words::field_by_field;

/// The file names that gcc was asked about.
pub const INPUT: &str = "recipe-input.s";
pub const OUTPUT: &str = "recipe-output";

#[derive(Debug, Clone)]
pub struct Recipe {
    pub placement: Placement,
    pub assemble: Vec<String>,
    pub link: Vec<String>,
    /// The temporary file that stands between the two commands.
    pub object: String,
}
field_by_field!(Recipe: placement, assemble, link, object);

impl Recipe {
    pub fn assemble(&self, source: &str, object: &str) -> Vec<String> {
        substitute(
            &self.assemble,
            [(INPUT, &[source.to_owned()]), (&self.object, &[object.to_owned()])],
        )
    }

    pub fn link(&self, objects: &[String], executable: &str) -> Vec<String> {
        substitute(&self.link, [(&self.object, objects), (OUTPUT, &[executable.to_owned()])])
    }
}

fn substitute(command: &[String], replacements: [(&str, &[String]); 2]) -> Vec<String> {
    let words = command.iter().flat_map(|word| {
        match replacements.iter().find(|(placeholder, _)| placeholder == word) {
            Some((_, replacement)) => replacement,
            None => std::slice::from_ref(word),
        }
    });
    words.cloned().collect()
}
