//! Discovers tests: the corpus, a folder in the same layout, either public suite, or single files.

mod annotations;
mod blog;
mod book;
mod bound;
mod corpus;
mod files;
mod headers;
mod selection;
mod test;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use stages::{Stage, Track};

use crate::checkout;
pub use bound::{Bound, Measure};
use files::{Files, read_text};
pub use selection::{Planned, Selection};
pub use test::{
    Behaviour, Companion, CompanionKind, Expectation, Need, Phase, Teaching, Test, Value,
};

#[derive(Debug, Clone)]
pub struct Suite {
    /// By stage, with each stage's valid tests first.
    pub tests: Vec<Arc<Test>>,
    /// The text that a public suite belongs to.
    pub track: Option<Track>,
    /// The valid tests of each name, by stage.
    namesakes: HashMap<String, Vec<Arc<Test>>>,
}

impl Suite {
    /// Our own tests: those of the checkout, so that an edit counts at once, or the built-in copy.
    pub fn corpus() -> Result<Suite> {
        Suite::corpus_through(Stage::LAST)
    }

    /// The same, without spending time on the stages after `last`.
    pub fn corpus_through(last: Stage) -> Result<Suite> {
        let is_wanted =
            |name: &str| corpus::stage_of_folder(name).is_some_and(|stage| stage <= last);
        let files = match checkout::root() {
            Some(root) => Files::read(&root.join("tests"), is_wanted)?,
            None => Files::embedded(is_wanted),
        };
        Suite::new(corpus::tests(&files)?, None)
    }

    /// Reads a folder in our layout or that of either public suite.
    pub fn load(folder: &Path) -> Result<Suite> {
        let suite =
            Suite::read(folder).with_context(|| format!("in the suite {}", folder.display()))?;
        ensure!(
            !suite.tests.is_empty(),
            "{} holds no tests: expected files such as 03-binary-ops/valid/NAME.c, or a clone of a public suite",
            folder.display()
        );
        Ok(suite)
    }

    /// Makes a test of each file, to be compared with what gcc makes of it.
    pub fn of_files(paths: &[PathBuf], stage: Stage) -> Result<Suite> {
        let test = |path: &PathBuf| {
            let text = annotations::without_annotations(&read_text(path)?);
            let source = headers::with_headers(&text, path, &|header| read_text(header).ok())?;
            Ok(Test::new(path.to_string_lossy(), stage, source, Expectation::AsGcc))
        };
        Suite::new(paths.iter().map(test).collect::<Result<_>>()?, None)
    }

    pub fn new(mut tests: Vec<Test>, track: Option<Track>) -> Result<Suite> {
        tests.sort_by_key(|test| (test.stage, !test.is_valid()));
        let tests: Vec<_> = tests.into_iter().map(Arc::new).collect();
        let mut namesakes: HashMap<_, Vec<_>> = HashMap::new();
        for test in tests.iter().filter(|test| test.is_valid()) {
            namesakes.entry(test.name().to_owned()).or_default().push(Arc::clone(test));
        }
        let suite = Suite { tests, track, namesakes };
        for test in &suite.tests {
            if let Expectation::Rejected { twin: Some(twin), .. } = &test.expectation
                && suite.twin(test).is_none()
            {
                bail!(
                    "{}.c: its twin `{twin}` is not a valid test of this stage or an earlier one",
                    test.id
                );
            }
        }
        Ok(suite)
    }

    pub fn last_stage(&self) -> Stage {
        self.tests.last().map_or(Stage::FIRST, |test| test.stage)
    }

    /// The valid test that `test` names as its twin, from the latest stage that has one.
    pub fn twin(&self, test: &Test) -> Option<&Arc<Test>> {
        let Expectation::Rejected { twin: Some(name), .. } = &test.expectation else {
            return None;
        };
        self.namesakes.get(name)?.iter().rfind(|other| other.stage <= test.stage)
    }

    fn read(folder: &Path) -> Result<Suite> {
        ensure!(folder.is_dir(), "there is no such folder");
        // People name the book suite's `tests` folder as often as the clone.
        if let Some(root) = [folder.to_owned(), folder.join("..")]
            .iter()
            .find(|root| book::is_root(root) && (*root == folder || folder.ends_with("tests")))
        {
            return Suite::new(book::tests(root)?, Some(Track::Book));
        }
        let files = Files::read(folder, |name| {
            corpus::stage_of_folder(name).or(blog::stage_of_folder(name)).is_some()
        })?;
        match (corpus::tests(&files)?, blog::tests(&files)) {
            (ours, blog) if blog.is_empty() => Suite::new(ours, None),
            (ours, blog) if ours.is_empty() => Suite::new(blog, Some(Track::Blog)),
            _ => bail!("it mixes folders named NN-name with folders named stage_N"),
        }
    }
}
