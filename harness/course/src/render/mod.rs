//! Lays out Markdown for a terminal.

mod table;

use colored::{ColoredString, Colorize, control::SHOULD_COLORIZE};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};
use textwrap::core::display_width;

use crate::{document, style};
use table::table;

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 88;

/// Code in a sentence stays on one line unless it is longer than this.
const LONGEST_UNBROKEN: usize = 24;
const NO_BREAK_SPACE: &str = "\u{a0}";

pub fn terminal_width() -> usize {
    harness_process::terminal_columns().map_or(80, |columns| columns.min(WIDEST))
}

/// `markdown` wrapped to `width`. What a `<details>` folds away goes to the end, as in a book.
pub fn render(markdown: &str, width: usize) -> String {
    let mut renderer = Renderer {
        events: document::parser(markdown),
        put_back: None,
        file_name: None,
        answers: Vec::new(),
    };
    let mut lines = renderer.blocks(width);
    for answer in renderer.answers {
        lines.push(String::new());
        lines.extend(answer);
    }
    let lines = lines.iter().map(|line| format!("{}\n", line.trim_end()));
    lines.collect::<String>().replace(NO_BREAK_SPACE, " ")
}

type Lines = Vec<String>;

struct Renderer<'text> {
    events: Parser<'text>,
    put_back: Option<Event<'text>>,
    /// What later commands call the next block of code.
    file_name: Option<String>,
    answers: Vec<Lines>,
}

impl<'text> Renderer<'text> {
    fn next(&mut self) -> Option<Event<'text>> {
        self.put_back.take().or_else(|| self.events.next())
    }

    /// The blocks up to the end of whatever holds them, with blank lines between.
    fn blocks(&mut self, width: usize) -> Lines {
        let mut lines = Lines::new();
        while let Some(event) = self.next() {
            let block = match event {
                Event::End(_) => break,
                Event::Start(Tag::Paragraph) => wrap(&self.element(&plain), width),
                Event::Start(Tag::Heading { level, .. }) => self.heading(level, width),
                Event::Start(Tag::CodeBlock(kind)) => self.code(&kind),
                Event::Start(Tag::List(first)) => self.list(first, width),
                Event::Start(Tag::Table(_)) => table(&self.rows(), width),
                Event::Start(Tag::BlockQuote(_)) => {
                    let bar = "│ ".dimmed().to_string();
                    indent(self.blocks(width.saturating_sub(2)), &bar, &bar)
                }
                Event::Start(Tag::HtmlBlock) => match self.element(&plain) {
                    html if html.starts_with("</details") => break,
                    html if html.starts_with("<details") => self.answer(width),
                    html => {
                        self.file_name = saved_name(&html);
                        continue;
                    }
                },
                Event::Rule => vec!["─".repeat(width).dimmed().to_string()],
                // The text of a tight list's item is in no paragraph.
                text => {
                    self.put_back = Some(text);
                    wrap(&self.inline(&plain), width)
                }
            };
            if !lines.is_empty() {
                lines.push(String::new());
            }
            lines.extend(block);
        }
        lines
    }

    fn heading(&mut self, level: HeadingLevel, width: usize) -> Lines {
        let mut lines = wrap(&self.element(&|word| word.bold()), width);
        let length = lines.first().map_or(0, |line| display_width(line));
        match level {
            HeadingLevel::H1 => lines.push("═".repeat(length).cyan().to_string()),
            HeadingLevel::H2 => {
                lines.push("─".repeat(length).cyan().to_string());
                lines.insert(0, String::new());
            }
            _ => {}
        }
        lines
    }

    fn code(&mut self, kind: &CodeBlockKind) -> Lines {
        let language = match kind {
            CodeBlockKind::Fenced(language) => language.as_ref(),
            CodeBlockKind::Indented => "",
        };
        let mut text = String::new();
        while let Some(Event::Text(part)) = self.next() {
            text += &part;
        }
        let lines = text.lines().map(|line| style::code_line(language, line));
        let name = self.file_name.take();
        let caption = name.map(|name| format!("── {name} ──").dimmed().to_string());
        indent(caption.into_iter().chain(lines).collect(), "    ", "    ")
    }

    fn list(&mut self, first: Option<u64>, width: usize) -> Lines {
        let mut items = Vec::new();
        while let Some(Event::Start(Tag::Item)) = self.next() {
            let marker = match first {
                Some(first) => format!("{:2}. ", first + items.len() as u64),
                None => "  • ".to_owned(),
            };
            items.push(indent(self.blocks(width.saturating_sub(4)), &marker, "    "));
        }
        match items.iter().flatten().any(|line| line.trim().is_empty()) {
            true => items.join(&String::new()),
            false => items.concat(),
        }
    }

    fn rows(&mut self) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        while let Some(Event::Start(row)) = self.next() {
            let is_head = row == Tag::TableHead;
            let mut cells = Vec::new();
            while let Some(Event::Start(Tag::TableCell)) = self.next() {
                cells.push(self.element(&|word| if is_head { word.bold() } else { word }));
            }
            rows.push(cells);
        }
        rows
    }

    fn answer(&mut self, width: usize) -> Lines {
        let body = self.blocks(width);
        let title = format!("Answer {}", self.answers.len() + 1);
        let heading = vec![title.bold().to_string(), String::new()];
        self.answers.push([heading, body].concat());
        vec![format!("({title} is at the end.)").dimmed().to_string()]
    }

    /// The text of an element that has just started, up to and with its end.
    fn element(&mut self, style: Style) -> String {
        let text = self.inline(style);
        self.next();
        text
    }

    /// The styled text up to the next event that is not part of a line.
    fn inline(&mut self, style: Style) -> String {
        let mut text = String::new();
        while let Some(event) = self.next() {
            text += &match event {
                Event::Text(words) => styled(&words, style),
                Event::Html(html) => html.trim_start().to_owned(),
                Event::Code(code) => code_span(&code, style),
                Event::SoftBreak => " ".to_owned(),
                Event::HardBreak => "\n".to_owned(),
                Event::InlineHtml(tag) if tag.starts_with("<br") => "\n".to_owned(),
                Event::InlineHtml(_) => continue,
                Event::Start(Tag::Emphasis) => self.element(&|word| style(word).italic()),
                Event::Start(Tag::Strong) => self.element(&|word| style(word).bold()),
                Event::Start(Tag::Link { dest_url, .. }) => link(self.element(style), &dest_url),
                Event::Start(Tag::Image { .. }) => {
                    format!("[Picture, on the site: {}]", self.element(style))
                }
                other => {
                    self.put_back = Some(other);
                    break;
                }
            };
        }
        text
    }
}

type Style<'a> = &'a dyn Fn(ColoredString) -> ColoredString;

fn plain(word: ColoredString) -> ColoredString {
    word
}

/// Styles each word alone, so that a line may break between any two.
fn styled(text: &str, style: Style) -> String {
    let words = text.split(' ').map(|word| match word {
        "" => String::new(),
        word => style(word.normal()).to_string(),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn code_span(code: &str, style: Style) -> String {
    let code = match code.len() <= LONGEST_UNBROKEN {
        true => code.replace(' ', NO_BREAK_SPACE),
        false => code.to_owned(),
    };
    match SHOULD_COLORIZE.should_colorize() {
        true => styled(&code, &|word| style(word).cyan()),
        false => format!("`{code}`"),
    }
}

/// The name in a `<!-- save NAME -->` directive.
fn saved_name(html: &str) -> Option<String> {
    let rest = html.strip_prefix("<!-- save ")?;
    rest.split_whitespace().next().map(String::from)
}

/// A terminal cannot follow a link, so say where it leads unless the text does.
fn link(text: String, target: &str) -> String {
    let page = target.split('#').next().unwrap_or_default();
    let place = match page.split_once("appendices/") {
        _ if target.contains("://") && !text.contains(target) => target.to_owned(),
        Some((_, name)) if name.ends_with(".md") => {
            format!("stagecheck lesson {}", name.trim_end_matches(".md"))
        }
        _ => return text,
    };
    format!("{text} {}", styled(&format!("({place})"), &|word| word.dimmed()))
}

fn wrap(text: &str, width: usize) -> Lines {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(String::from).collect()
}

fn indent(lines: Lines, first: &str, rest: &str) -> Lines {
    let prefixes = std::iter::once(first).chain(std::iter::repeat(rest));
    let lines = prefixes.zip(lines);
    lines.map(|(prefix, line)| format!("{prefix}{line}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rendered(markdown: &str, width: usize) -> String {
        render(markdown, width)
            .lines()
            .map(|line| harness_core::terminal::inert(line) + "\n")
            .collect()
    }

    #[test]
    fn prose_is_wrapped_under_its_marker_and_code_is_not() {
        let markdown = "1. one *two* three four\n\n   ```\n   five six seven eight\n   ```\n";
        let expected = " 1. one two\n    three four\n\n        five six seven eight\n";
        assert_eq!(rendered(markdown, 15), expected);
    }

    #[test]
    fn a_table_wraps_its_widest_column_to_fit() {
        let markdown = "| a | b |\n|---|---|\n| one | two three four |\n";
        let expected = "a    b\n───  ─────────\none  two three\n     four\n";
        assert_eq!(rendered(markdown, 14), expected);
    }

    #[test]
    fn short_code_in_a_sentence_is_not_split_between_lines() {
        let text = rendered("Try this: `5 - -3` now", 14).replace('`', "");
        assert_eq!(text, "Try this:\n5 - -3 now\n");
    }

    #[test]
    fn a_saved_block_shows_the_name_that_commands_use() {
        let markdown = "<!-- save a.c -->\n```\none\n```\n\n```\ntwo\n```\n";
        assert_eq!(rendered(markdown, 40), "    ── a.c ──\n    one\n\n    two\n");
    }

    #[test]
    fn an_answer_moves_to_the_end() {
        let markdown = "Why?\n\n<details><summary>Answer</summary>\n\nSo.\n\n</details>\n\nMore.";
        let expected = "Why?\n\n(Answer 1 is at the end.)\n\nMore.\n\nAnswer 1\n\nSo.\n";
        assert_eq!(rendered(markdown, 40), expected);
    }
}
