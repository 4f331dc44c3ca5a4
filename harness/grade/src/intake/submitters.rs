//! Reads who handed in what from a Gradescope export's `submission_metadata.yml`.
//!
//! The file also holds every autograder's output for every upload, so it is read as a stream of
//! events, and only the submitters are kept.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness_core::text_file;
use harness_process::MEBIBYTE;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use super::Student;

const LARGEST_FILE: u64 = 1024 * MEBIBYTE;
const DEEPEST: usize = 100;

/// The students, by the name of their submission's folder.
type Submitters = HashMap<String, Vec<Student>>;

/// A collection that the reader is inside.
enum Place {
    List,
    BeforeKey,
    AfterKey(String),
}

pub fn read(path: &Path) -> Result<Submitters> {
    let text = text_file::read(path, LARGEST_FILE)?;
    parse(&text).with_context(|| format!("in {}", path.file_name().unwrap_or_default().display()))
}

fn parse(text: &str) -> Result<Submitters> {
    let mut submitters = Submitters::new();
    let mut parser = Parser::new_from_str(text);
    let mut path = Vec::new();
    let mut anchored = HashMap::new();
    loop {
        let (event, position) = parser.next_token()?;
        ensure!(path.len() <= DEEPEST, "line {} is nested over {DEEPEST} deep", position.line());
        let value = match event {
            Event::StreamEnd => return Ok(submitters),
            Event::SequenceStart(..) => {
                path.push(Place::List);
                continue;
            }
            Event::MappingStart(..) => {
                if let Some(students) = list_at(&path, &mut submitters) {
                    students.push(Student::default());
                }
                path.push(Place::BeforeKey);
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                path.pop();
                String::new()
            }
            Event::Scalar(text, TScalarStyle::Plain, ..) if text == "~" || text == "null" => {
                String::new()
            }
            Event::Scalar(text, _, 0, _) => text,
            Event::Scalar(text, _, anchor, _) => {
                anchored.insert(anchor, format!("{text:.200}"));
                text
            }
            Event::Alias(anchor) => anchored.get(&anchor).cloned().unwrap_or_default(),
            _ => continue,
        };
        match path.split_last_mut() {
            Some((place @ Place::BeforeKey, _)) => *place = Place::AfterKey(value),
            Some((place @ Place::AfterKey(_), around)) => {
                let student = list_at(around, &mut submitters).and_then(|list| list.last_mut());
                if let (Place::AfterKey(key), Some(student)) = (&*place, student) {
                    match key.as_str() {
                        ":name" => student.name = value,
                        ":sid" => student.id = value,
                        ":email" => student.email = value,
                        _ => {}
                    }
                }
                *place = Place::BeforeKey;
            }
            _ => {}
        }
    }
}

/// The students so far, if `path` leads to a submission's list of them.
fn list_at<'all>(path: &[Place], all: &'all mut Submitters) -> Option<&'all mut Vec<Student>> {
    match path {
        [Place::AfterKey(folder), Place::AfterKey(key), Place::List] if key == ":submitters" => {
            Some(all.entry(folder.clone()).or_default())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_submissions_own_submitters_are_kept() {
        let text = "---
submission_1:
  :results: {tests: [{':name': a test}], again: &list [1, 2]}
  :submitters:
  - :name: &name Ada
    :sid: 0042
    :email:
  - {':name': Bo, ':sid': ~, ':email': *name}
  :history:
  - :submitters:
    - :name: Cy
    :results: *list
";
        let ada = Student::named("Ada").with_id("0042");
        let bo = Student { email: "Ada".to_owned(), ..Student::named("Bo") };
        assert_eq!(parse(text).unwrap(), [("submission_1".to_owned(), vec![ada, bo])].into());
    }

    #[test]
    fn endless_nesting_is_refused() {
        let message = parse(&"- ".repeat(100_000)).unwrap_err().to_string();
        assert_eq!(message, "line 1 is nested over 100 deep");
    }
}
