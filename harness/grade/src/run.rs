//! Describes one run of the grader: the class, the marking scheme and the shard.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::intake::{Layout, Student, Submission};
use crate::scheme::Scheme;
use crate::tree::Room;

/// What was graded, and how.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The fingerprint of all that decides a verdict, apart from the submission.
    pub conditions: String,
    pub scheme: Scheme,
    pub layout: Layout,
    /// The whole class, even in a shard.
    pub class: Vec<Member>,
    pub shard: Shard,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub student: Student,
    /// What the download calls the submission.
    pub entry: String,
    /// Names the student's folder of reports.
    pub key: String,
    /// The submission's fingerprint. Those who hand in the same files share a record.
    pub work: String,
    /// Only for work that was graded with `--single`: the fingerprint of the work in the download
    /// whose place it took, or else its own.
    #[serde(default)]
    pub graded_alone: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1.
    pub number: usize,
    pub of: usize,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, of: 1 };

    fn exists(self) -> bool {
        (1..=self.of).contains(&self.number)
    }

    /// Submissions are dealt out like cards.
    pub fn takes<T>(self, class: &[T]) -> impl Iterator<Item = &T> + Clone {
        class.iter().skip(self.number - 1).step_by(self.of)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, &'static str> {
        let read = || {
            let (number, of) = text.split_once('/')?;
            Some(Shard { number: number.parse().ok()?, of: of.parse().ok()? })
        };
        read().filter(|shard| shard.exists()).ok_or("expected I/N, where I runs from 1 to N")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.of)
    }
}

impl Member {
    pub fn new(submission: &Submission, room: Room) -> Member {
        Member {
            student: submission.student.clone(),
            entry: submission.entry.clone(),
            key: submission.key.clone(),
            work: submission.fingerprint(room),
            graded_alone: None,
        }
    }

    fn is_called(&self, name: &str) -> bool {
        [&self.student.name, &self.key, &self.entry]
            .iter()
            .any(|own| own.to_lowercase() == name.to_lowercase())
    }
}

impl Run {
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.shard.takes(&self.class)
    }

    /// Makes this run of one student a run of the `earlier` class, in which that student's work is
    /// added or replaced.
    pub fn join(&mut self, earlier: Option<Run>) -> Result<()> {
        let mut single = self.class.remove(0);
        single.graded_alone = Some(single.work.clone());
        if let Some(earlier) = earlier {
            (self.layout, self.class) = (earlier.layout, earlier.class);
        }
        let is_them = |member: &Member| match &*single.student.id {
            "" => member.is_called(&single.student.name) || member.is_called(&single.key),
            id => member.student.id == id,
        };
        match &mut Vec::from_iter(self.class.iter_mut().filter(|member| is_them(member)))[..] {
            [] => self.class.push(single),
            [member] => {
                member.graded_alone.get_or_insert(member.work.clone());
                member.work = single.work;
            }
            several => bail!(
                "{} may be any of {}; give the work one of those names",
                single.student.name,
                Vec::from_iter(several.iter().map(|member| &*member.key)).join(", ")
            ),
        }
        self.sort();
        Ok(())
    }

    /// Keeps a student whose work was graded with `--single`, unless the download has newer work.
    pub fn keep(&mut self, single: Member) {
        let is_them = |member: &&mut Member| member.key.eq_ignore_ascii_case(&single.key);
        match self.class.iter_mut().find(is_them) {
            Some(member) if Some(&member.work) == single.graded_alone.as_ref() => *member = single,
            Some(_) => {}
            None => self.class.push(single),
        }
        self.sort();
    }

    fn sort(&mut self) {
        self.class.sort_by_cached_key(|member| member.student.name.to_lowercase());
    }

    /// For a run that was read from a file: these numbers are used as indices, and these names as
    /// parts of paths.
    pub fn check(&self) -> Result<()> {
        let Run { conditions, scheme, class, shard, .. } = self;
        ensure!(shard.exists(), "there is no shard {shard}");
        ensure!(scheme.valid_percent <= 100, "`valid_percent` is over 100");
        ensure!(
            scheme.tests.iter().all(|test| test.part < scheme.parts.len()),
            "a test is in a part that does not exist"
        );
        for name in class.iter().flat_map(|member| [&member.key, &member.work]).chain([conditions])
        {
            let is_plain = !name.is_empty() && !name.contains(['/', '.']);
            ensure!(is_plain, "{name:?} is not a name that stagecheck gives to a file");
        }
        Ok(())
    }
}
