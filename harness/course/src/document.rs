//! Reads a lesson's Markdown: its sections, and where each generated block comes from.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use strum::{Display, EnumString};

pub fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

/// A heading and all that is under it, subsections included.
#[derive(Debug)]
pub struct Section {
    /// The heading's text without its markup.
    pub title: String,
    pub level: HeadingLevel,
    /// From the heading to the end of the section.
    pub range: Range<usize>,
}

impl Section {
    /// Whether a test's `read:` line, or what a user typed, names this section.
    pub fn is_named(&self, name: &str) -> bool {
        let plain = |text: &str| text.trim().replace('`', "").to_lowercase();
        plain(&self.title) == plain(name)
    }
}

pub fn sections(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut events = parser(text).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::Heading { level, .. }) = event else {
            continue;
        };
        for earlier in sections.iter_mut().filter(|other| other.level >= level) {
            earlier.range.end = earlier.range.end.min(range.start);
        }
        let inside = events.by_ref().map(|(event, _)| event);
        let title = inside
            .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))))
            .filter_map(|event| match event {
                Event::Text(words) | Event::Code(words) => Some(words.into_string()),
                _ => None,
            });
        sections.push(Section { title: title.collect(), level, range: range.start..text.len() });
    }
    sections
}

/// The first word of a directive. `docs/writing-lessons.md` describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Source,
    Change,
    File,
    Save,
    Run,
    Output,
    Setup,
    Picture,
}

/// A comment such as `<!-- source src/lexer.rs Token stage=2 -->`, and what it stands before.
#[derive(Debug)]
pub struct Directive {
    pub kind: Kind,
    pub words: Vec<String>,
    pub options: BTreeMap<String, String>,
    /// The shell command after ` $ `.
    pub command: Option<String>,
    /// The comment itself.
    pub range: Range<usize>,
    pub subject: Option<Subject>,
}

#[derive(Debug)]
pub enum Subject {
    /// `range` takes in the fences.
    Code {
        range: Range<usize>,
        text: String,
    },
    Image {
        path: String,
    },
}

const OPTIONS: [&str; 6] = ["stage", "arm", "from", "to", "context", "status"];

pub fn directives(text: &str) -> Result<Vec<Directive>> {
    let events: Vec<_> = parser(text).into_offset_iter().collect();
    let mut directives = Vec::new();
    for (index, (event, range)) in events.iter().enumerate() {
        if let Event::End(TagEnd::HtmlBlock) = event
            && let Some(comment) = text[range.clone()].trim().strip_prefix("<!--")
        {
            let directive = directive(comment, range.clone(), subject(&events[index + 1..]));
            let line = || format!("line {}", line_number(text, range.start));
            directives.push(directive.with_context(line)?);
        }
    }
    Ok(directives)
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

fn directive(comment: &str, range: Range<usize>, subject: Option<Subject>) -> Result<Directive> {
    let comment = comment.strip_suffix("-->");
    let comment = comment.context("a directive must have its line to itself")?;
    let (head, command) = match comment.split_once(" $ ") {
        Some((head, command)) => (head, Some(command.trim().to_owned())),
        None => (comment, None),
    };
    let mut all_words = shell_words::split(head)?.into_iter();
    let first = all_words.next().unwrap_or_default();
    let Ok(kind) = first.parse() else {
        bail!("`{first}` is not a directive; docs/writing-lessons.md lists them");
    };
    let (mut words, mut options) = (Vec::new(), BTreeMap::new());
    for word in all_words {
        match word.split_once('=') {
            Some((key, value)) => {
                ensure!(OPTIONS.contains(&key), "there is no option `{key}`");
                options.insert(key.to_owned(), value.to_owned());
            }
            None => words.push(word),
        }
    }
    Ok(Directive { kind, words, options, command, range, subject })
}

fn subject(following: &[(Event, Range<usize>)]) -> Option<Subject> {
    match following {
        [(Event::Start(Tag::CodeBlock(_)), range), inside @ ..] => {
            let lines = inside.iter().map_while(|(event, _)| match event {
                Event::Text(lines) => Some(lines.as_ref()),
                _ => None,
            });
            Some(Subject::Code { range: range.clone(), text: lines.collect() })
        }
        [_, (Event::Start(Tag::Image { dest_url, .. }), _), ..] => {
            Some(Subject::Image { path: dest_url.to_string() })
        }
        _ => None,
    }
}
