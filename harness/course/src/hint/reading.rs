//! The second and third hints, both drawn from the lesson section that a test names.

use std::fmt::Write;
use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::HeadingLevel;
use stages::Stage;

use crate::document::{self, Kind, Subject};

/// The part of a lesson that explains a test.
pub struct Reading<'lesson> {
    stage: Stage,
    /// The section, then each one that holds it, short of the whole lesson.
    scopes: Vec<&'lesson str>,
}

/// A block of the solution's code in a lesson.
struct Excerpt {
    range: Range<usize>,
    /// The block with a line that says where it is from.
    cited: String,
}

impl<'lesson> Reading<'lesson> {
    /// A test that names no heading, such as the trivial program, gets the lesson's tasks.
    pub fn new(stage: Stage, lesson: &'lesson str, heading: Option<&str>) -> Self {
        let sections = document::sections(lesson);
        let find = |name| sections.iter().find(|section| section.is_named(name));
        let section = heading.and_then(find).or_else(|| find("Tasks"));
        let start = section.map_or(0, |section| section.range.start);
        let below_title = sections.iter().filter(|section| section.level > HeadingLevel::H1);
        let around = below_title.rev().map(|section| section.range.clone());
        let scopes = around.filter(|range| range.contains(&start));
        let scopes = scopes.map(|range| &lesson[range]).collect();
        Reading { stage, scopes }
    }

    /// The section without the solution's code.
    pub fn idea(&self) -> Result<String> {
        let mut section = self.scopes.first().copied().unwrap_or_default().to_owned();
        for excerpt in self.excerpts(&section)?.into_iter().rev() {
            section.replace_range(excerpt.range, "*(The next hint shows this code.)*");
        }
        Ok(section)
    }

    /// The solution's code in the section, or in the nearest one around it that has some.
    pub fn solution(&self) -> Result<String> {
        let mut shown = String::new();
        for scope in &self.scopes {
            if shown.is_empty() {
                shown.extend(self.excerpts(scope)?.into_iter().map(|excerpt| excerpt.cited));
            }
        }
        let command = format!("stagecheck solution {} --diff", self.stage);
        if shown.is_empty() {
            shown += "The lesson shows no code for this. ";
        }
        write!(shown, "`{command}` shows all that the stage changes.")?;
        Ok(shown)
    }

    fn excerpts(&self, markdown: &str) -> Result<Vec<Excerpt>> {
        let directives = document::directives(markdown)?.into_iter();
        let excerpts = directives.filter_map(|directive| {
            let language = match directive.kind {
                Kind::Source => "rust",
                Kind::Change => "diff",
                _ => return None,
            };
            let Subject::Code { range, text } = directive.subject? else {
                return None;
            };
            let stage = directive.options.get("stage").cloned();
            let (stage, file) = (stage.unwrap_or(self.stage.to_string()), directive.words.first()?);
            let cited = format!(
                "From `stagecheck solution {stage} --file {file}`:\n\n````{language}\n{text}````\n\n"
            );
            Some(Excerpt { range, cited })
        });
        Ok(excerpts.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: &str = "\
# Lesson
## Parsing
Descend.

<!-- source src/parser.rs parse -->
```rust
fn parse() {}
```
### Grouping
Loop.
## Tasks
Begin.
";

    fn hints(heading: Option<&str>) -> (String, String) {
        let reading = Reading::new(Stage::FIRST, LESSON, heading);
        (reading.idea().unwrap(), reading.solution().unwrap())
    }

    #[test]
    fn the_idea_keeps_the_code_back_for_the_last_hint() {
        let (idea, solution) = hints(Some("parsing"));
        assert!(idea.contains("Descend.") && !idea.contains("fn parse") && !idea.contains("Begin"));
        assert!(solution.contains("fn parse") && solution.contains("1 --file src/parser.rs"));
    }

    #[test]
    fn a_section_without_code_borrows_that_of_the_one_around_it() {
        let (idea, solution) = hints(Some("Grouping"));
        assert_eq!(idea, "### Grouping\nLoop.\n");
        assert!(solution.contains("fn parse"));
    }

    #[test]
    fn a_test_that_names_no_section_gets_the_tasks_and_not_all_the_lessons_code() {
        let (idea, solution) = hints(None);
        assert_eq!(idea, "## Tasks\nBegin.\n");
        assert!(solution.contains("--diff") && !solution.contains("fn parse"), "{solution}");
    }
}
