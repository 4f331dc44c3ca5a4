//! Works out what each generated block of a lesson should hold.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use harness_core::driver::reference::Profile;
use harness_course::document::{self, Directive, Kind, Subject};
use harness_course::solution;
use similar::ChangeTag;
use stages::Stage;
use stages::export::Files;

use super::shell::Shell;
use super::{excerpt, lessons_folder, picture};
use crate::programs;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Check,
    Rewrite,
}

pub struct Refresher {
    mode: Mode,
    stagecheck: PathBuf,
    /// Each is made when it is first wanted.
    exports: BTreeMap<Stage, OnceLock<Result<Files>>>,
}

impl Refresher {
    pub fn new(mode: Mode) -> Result<Refresher> {
        let exports = Stage::all().map(|stage| (stage, OnceLock::new())).collect();
        Ok(Refresher { mode, stagecheck: programs::stagecheck(Profile::Debug)?, exports })
    }

    /// `text`, the lesson at `path`, with every generated block made anew.
    pub fn refreshed(&self, path: &Path, text: &str) -> Result<String> {
        let mut shell = Shell::new(&self.stagecheck)?;
        let mut refreshed = String::new();
        let mut copied = 0;
        for directive in document::directives(text)? {
            let line = document::line_number(text, directive.range.start);
            let contents = self.follow(&directive, path, &mut shell);
            if let Some(contents) = contents.with_context(|| format!("line {line}"))?
                && let Some(Subject::Code { range, .. }) = directive.subject
            {
                refreshed += &text[copied..range.start];
                refreshed += &refill(text, range.clone(), &contents);
                copied = range.end;
            }
        }
        Ok(refreshed + &text[copied..])
    }

    /// Carries a directive out, and gives its block's new contents if it has any.
    fn follow(
        &self,
        directive: &Directive,
        lesson: &Path,
        shell: &mut Shell,
    ) -> Result<Option<String>> {
        let stage = stage_of(directive, lesson)?;
        let option = |key| directive.options.get(key).map(String::as_str);
        let command = || directive.command.as_ref().context("add `$ COMMAND`");
        let status = option("status").unwrap_or("0").parse()?;
        let block = match (directive.kind, &directive.subject) {
            (Kind::Setup, _) => return shell.output(command()?, stage, status).map(|_| None),
            (Kind::Picture, Some(Subject::Image { path })) => {
                let graph = shell.output(command()?, stage, status)?;
                picture::refresh(&lesson.with_file_name(path), &graph, self.mode)?;
                return Ok(None);
            }
            (Kind::Picture, _) => bail!("an image must follow this directive"),
            (_, Some(Subject::Code { text, .. })) => text,
            _ => bail!("a fenced block must follow this directive"),
        };
        let file = || directive.words.first().context("name a file");
        Ok(Some(match directive.kind {
            Kind::Source => {
                format!("// {}\n{}", origin(directive)?, self.source(directive, stage)?)
            }
            Kind::Change => {
                format!(" // {}\n{}", origin(directive)?, self.change(directive, stage)?)
            }
            Kind::File => {
                let path = lessons_folder().join(file()?);
                let text = fs::read_to_string(&path).with_context(|| format!("{path:?}"))?;
                excerpt::select(&text, directive)?
            }
            Kind::Run => shell.transcript(block, stage)?,
            Kind::Output => shell.output(command()?, stage, status)?,
            Kind::Save => return shell.save(file()?, block).map(|()| None),
            Kind::Setup | Kind::Picture => return Ok(None),
        }))
    }

    fn source(&self, directive: &Directive, stage: Stage) -> Result<String> {
        let files = self.exports[&stage].get_or_init(|| solution::sources(stage));
        let files = files.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let text = solution::file(files, Path::new(&directive.words[0]), stage)?;
        excerpt::select(text, directive)
    }

    fn change(&self, directive: &Directive, stage: Stage) -> Result<String> {
        let previous = stage.previous().context("no stage comes before this one")?;
        let old = self.source(directive, previous);
        let old = old.context("the stage before lacks this, so show it with `source`")?;
        let new = self.source(directive, stage)?;
        ensure!(old != new, "stage {stage} does not change this");

        let context = directive.options.get("context");
        let context = context.map_or(Ok(5), |lines| lines.parse())?;
        let diff = solution::line_diff(&old, &new);
        let hunks = diff.grouped_ops(context).into_iter().map(|hunk| {
            let changes = hunk.iter().flat_map(|step| diff.iter_changes(step));
            let lines = changes.map(|change| match (change.tag(), change.value()) {
                (ChangeTag::Equal, "\n") => "\n".to_owned(),
                (tag, line) => format!("{tag}{line}"),
            });
            lines.collect::<String>()
        });
        Ok(hunks.collect::<Vec<_>>().join(" // ...\n"))
    }
}

/// An excerpt's file, and its item too where the excerpt may not show the item's name.
fn origin(directive: &Directive) -> Result<String> {
    let is_narrowed = ["arm", "from"].iter().any(|&key| directive.options.contains_key(key));
    match &directive.words[..] {
        [file, item] if is_narrowed || directive.kind == Kind::Change => {
            Ok(format!("{file}, in {item}"))
        }
        [file, ..] => Ok(file.clone()),
        [] => bail!("name a file"),
    }
}

/// The stage that a directive names, else its lesson's. Other pages get the whole compiler.
fn stage_of(directive: &Directive, lesson: &Path) -> Result<Stage> {
    let name = lesson.file_stem().unwrap_or_default().to_string_lossy();
    Ok(match directive.options.get("stage") {
        Some(stage) => stage.parse()?,
        None => name.parse().unwrap_or(Stage::LAST),
    })
}

/// The fenced block at `block` with new contents, indented as its fence is.
fn refill(text: &str, block: Range<usize>, contents: &str) -> String {
    let line_start = text[..block.start].rfind('\n').map_or(0, |end| end + 1);
    let margin = &text[line_start..block.start];
    let opening = text[block].lines().next().unwrap_or_default();
    let fence: String = opening.matches(['`', '~']).collect();
    let lines = contents.trim_end().lines().chain([fence.as_str()]);
    let lines = lines.map(|line| format!("{margin}{line}").trim_end().to_owned());
    lines.fold(opening.to_owned(), |block, line| block + "\n" + &line)
}

/// No test below runs `stagecheck`, so none is built.
#[cfg(test)]
fn for_checking() -> Refresher {
    Refresher { mode: Mode::Check, stagecheck: "unused".into(), exports: BTreeMap::new() }
}

#[test]
fn blocks_are_filled_from_files_and_commands_and_a_second_pass_changes_nothing() {
    let lesson = "\
<!-- save a.txt -->
```text
one
```

1. A task.

   <!-- run -->
   ```console
   $ cat a.txt; false
   stale
   $ echo $?
   ```

<!-- output $ tr a-z A-Z < a.txt -->
```text
```

<!-- file examples/both-targets to=bin -->
```sh
```
";
    let expected = lesson
        .replace("   stale\n   $ echo $?\n", "   one\n   $ echo $?\n   1\n")
        .replace("```text\n```", "```text\nONE\n```")
        .replace("```sh\n", "```sh\n#!/bin/bash\n");
    let refresher = for_checking();
    for text in [lesson, &expected] {
        assert_eq!(refresher.refreshed(Path::new("a.md"), text).unwrap(), expected);
    }
}

#[test]
fn a_directive_that_cannot_be_followed_is_refused_with_its_line() {
    for (directive, cause) in [
        ("sorce src/main.rs", "not a directive"),
        ("output $ exit 3", "status 3"),
        ("output stag=1 $ true", "no option `stag`"),
        ("file no-such-file", "no-such-file"),
        ("file examples/both-targets from=nowhere", "no line has `nowhere`"),
        ("picture $ true", "an image must follow"),
    ] {
        let text = format!("Text.\n\n<!-- {directive} -->\n```\n```\n");
        let error = for_checking().refreshed(Path::new("a.md"), &text);
        let message = format!("{:#}", error.unwrap_err());
        assert!(message.starts_with("line 3") && message.contains(cause), "{message}");
    }
}
