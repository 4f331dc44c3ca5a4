//! Finds where each rule of a grammar file begins and ends, and drops the comments.

use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use harness_core::terminal::inert;
use harness_core::text_file::located;
use regex_lite::{Captures, Regex};

pub struct Layout {
    pub rules: Vec<RuleText>,
    /// Whether rules are written with `:`, `=` or `:=`, as in yacc and EBNF.
    pub has_plain_arrows: bool,
}

pub struct RuleText {
    pub name: String,
    pub line: usize,
    pub body: String,
}

const ARROWS: &str = "::=|-+>|→|⟶|=>|⇒";
/// These are also common terminals, so they count only in a file that has no proper arrow.
const PLAIN_ARROWS: &str = ":=|:|=";

pub fn read(text: &str) -> Result<Layout> {
    let text = without_comments(text)?;
    let with_arrows = Heads::new(ARROWS);
    let has_plain_arrows = !text.lines().any(|line| with_arrows.head.is_match(line));
    let heads = match has_plain_arrows {
        true => Heads::new(PLAIN_ARROWS),
        false => with_arrows,
    };
    let rules = heads.rules(&text)?;
    ensure!(!rules.is_empty(), "there are no rules; a rule looks like `E -> E + T | T`");
    Ok(Layout { rules, has_plain_arrows })
}

struct Heads {
    /// A rule's number if it has one, its name and its arrow.
    head: Regex,
    /// An arrow with no name before it.
    arrow: Regex,
}

impl Heads {
    fn new(arrows: &str) -> Heads {
        let name = r#"<[^<>]+>|[^\s<>|"':=→⟶⇒-]+(?:-\w+)*'*"#;
        Heads {
            head: regex(&format!(r"^\s*(?:\(?\d+[.)]\s+)?({name})\s*(?:{arrows})")),
            arrow: regex(&format!(r"^\s*(?:{arrows})")),
        }
    }

    fn rules(&self, text: &str) -> Result<Vec<RuleText>> {
        let mut rules: Vec<RuleText> = Vec::new();
        let lines = text.lines().zip(1..);
        let mut lines = lines.filter(|(it, _)| !it.trim().is_empty()).peekable();
        while let Some((text, line)) = lines.next() {
            // Yacc's style puts the name on a line of its own, above the colon.
            let is_lone_name = !text.trim().contains(char::is_whitespace)
                && !text.starts_with(char::is_whitespace);
            let below = lines.next_if(|(next, _)| is_lone_name && self.arrow.is_match(next));
            let text = format!("{text}{}", below.map_or("", |(next, _)| next));

            let head = self.head.captures(&text);
            match (head, rules.last_mut()) {
                (Some(head), _) => {
                    let (name, body) = (head[1].to_owned(), text[head[0].len()..].to_owned());
                    rules.push(RuleText { name, line, body });
                }
                (None, Some(rule)) if continues(&rule.body, &text) => {
                    rule.body += &format!("\n{}", self.arrow.replace(&text, "|"));
                }
                (None, None) if is_title(&text) => {}
                (None, _) => bail!(
                    "line {line}: `{}` is not a rule: it needs a name and `->` or `::=`, \
                     or an indent if it continues the line above, or `#` if it is a comment",
                    inert(text.trim())
                ),
            }
        }
        Ok(rules)
    }
}

/// Prose above the first rule is a title, but what might be a mistyped rule is not.
fn is_title(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    first_word.len() > 2 && !line.contains(['|', '<', '>', '=', '"']) && !line.contains(" : ")
}

fn continues(body: &str, line: &str) -> bool {
    let is_left_open = body.trim().is_empty() || body.trim_end().ends_with('|');
    is_left_open || line.starts_with(char::is_whitespace) || line.starts_with(['|', ';'])
}

/// Keeps each line where it was, so that messages can name it.
fn without_comments(text: &str) -> Result<String> {
    static QUOTE_OR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
        let quote = r#"("[^"\n]*"|\B'[^'\n]*')"#;
        let block = r"/\*(?s:.*?)\*/|\(\*\s(?s:.*?)\*\)|(?<unclosed>/\*|\(\*\s)(?s:.*)";
        let whole_line = r"^[ \t]*(?:#|//|```|%%|%token|%start).*";
        // A `#` is a terminal in `S -> a # b`, so it takes a gap or a word to make it a comment.
        let trailing = r"[ \t]//.*|(?:\t|  )#.*| # ?[A-Za-z][a-z]{2}.*";
        regex(&format!("(?m){quote}|{block}|{whole_line}|{trailing}"))
    });
    let text = text.replace('\u{a0}', " ").replace(['“', '”'], "\"");
    let text = text.replace(['‘', '’', '′'], "'");
    let mut unclosed = None;
    let replace = |found: &Captures| {
        unclosed = found.name("unclosed").map(|opener| opener.start());
        match found.get(1) {
            Some(quote) => quote.as_str().to_owned(),
            None => " ".to_owned() + &"\n ".repeat(found[0].matches('\n').count()),
        }
    };
    let plain = QUOTE_OR_COMMENT.replace_all(&text, replace).into_owned();
    if let Some((before, after)) = unclosed.map(|start| text.split_at(start)) {
        let advice = "this comment is never closed; quote the signs if they are terminals";
        bail!(located(advice, before, after));
    }
    Ok(plain)
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns in this file are sound")
}
