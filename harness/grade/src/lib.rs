//! `stagecheck grade`: a class's submissions go in, and the gradebook comes out.
//!
//! [`intake`] finds the submissions, and [`assignment`] joins the [`rubric`] to the tests. For each
//! submission, [`cells`] starts a contained [`worker`], which builds it and runs the pipeline, and
//! [`examination`] hands it the tests. The [`record`] of verdicts is stored in [`results`], and
//! [`output`] turns records into marks by the [`scheme`].

mod assignment;
pub mod autograder;
mod cells;
mod delegation;
mod examination;
mod fingerprint;
mod intake;
mod limits;
mod litter;
pub mod merge;
mod output;
mod points;
mod proof;
mod record;
mod results;
mod roster;
mod rubric;
mod run;
mod scheme;
mod standing;
mod tree;
pub mod worker;

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::RwLock;

use anyhow::{Result, ensure};
use harness_core::progress::Progress;
use harness_core::terminal::{abridged, counted, inert};
use harness_core::{Conclusion, checkout, config, parallel};
use harness_process::containment::{User, Walls};

use assignment::Assignment;
use cells::Cells;
use examination::Examiner;
use intake::{Class, Layout, Submission};
use output::Publisher;
use record::{Record, Status};
use results::Results;
use run::{Member, Run, Shard};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A folder or archive of submissions: plain, or from Canvas, Moodle, Gradescope or Classroom 50
    submissions: PathBuf,
    #[command(flatten)]
    assignment: assignment::Arguments,
    #[command(flatten)]
    output: output::Arguments,
    /// Take SUBMISSIONS as one student's work, and add it to any class that is in the results
    #[arg(long, conflicts_with = "shard")]
    single: bool,
    /// Grade every submission again, even if nothing has changed
    #[arg(long, help_heading = "Running")]
    regrade: bool,
    /// Grade only this part of the class, for `stagecheck merge` to put together
    #[arg(long, value_name = "I/N", conflicts_with = "roster", help_heading = "Running")]
    shard: Option<Shard>,
    /// How many submissions to grade at once [default: one for each core]
    #[arg(long, short, value_name = "N", help_heading = "Running")]
    jobs: Option<NonZeroUsize>,
    /// This machine is disposable, so run submissions without containment
    #[arg(long, help_heading = "Running")]
    disposable: bool,
    /// On a disposable machine, as root: run submissions as this user, and without the network
    #[arg(long, value_name = "USER", requires = "disposable", help_heading = "Running")]
    as_user: Option<String>,
}

type Pending<'run> = (&'run Member, &'run Submission);

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let walls = match &arguments.as_user {
        Some(name) => Walls::OtherUser(User::named(name)?),
        None if arguments.disposable => Walls::None,
        None => Walls::Namespaces,
    };
    arguments.check_out_is_apart()?;
    let assignment = Assignment::new(&arguments.assignment)?;
    let unpacked = cells::private_folder()?;
    let mut private = arguments.instructors_files(&assignment);
    let class = match arguments.single {
        true => {
            let earlier = Results::to_read(&arguments.output.out).run();
            Class::of_one(&arguments.submissions, earlier.map_or(Layout::Plain, |run| run.layout))?
        }
        false => Class::read(&arguments.submissions, &unpacked.path().join("class"), &private)?,
    };
    private.extend([&arguments.submissions, &arguments.output.out].map(PathBuf::clone));
    private
        .extend(unpacked.path().parent().into_iter().chain(checkout::root()).map(Path::to_owned));
    let jobs = arguments.jobs.unwrap_or_else(parallel::cores).get();
    let room = assignment.rules.limits.room();
    let mut run = Run {
        conditions: assignment.conditions()?,
        scheme: assignment.scheme.clone(),
        layout: class.layout,
        class: parallel::map(&class.submissions, jobs, |submission| {
            Ok(Member::new(submission, room))
        })?,
        shard: arguments.shard.unwrap_or(Shard::WHOLE),
    };
    let works = run.class.iter().map(|member| member.work.clone());
    let submissions: HashMap<_, _> = works.zip(&class.submissions).collect();
    let results = Results::to_write(&arguments.output.out)?;
    match arguments.single {
        true => join_earlier_class(&mut run, &results)?,
        false => keep_earlier_singles(&mut run, &results),
    }
    let cells = Cells::new(walls, &assignment, &private)?;
    let publisher = Publisher::begin(&results, &run, &arguments.output)?;

    let pending = pending(&run, submissions, (!arguments.regrade).then_some(&results));
    announce(&run, &class, pending.len());
    let examiner = Examiner { assignment: &assignment, cells: &cells, machine: RwLock::new(()) };
    let finish = |member: &Member, record: &Record| {
        results.store_record(&run, member, record)?;
        publisher.publish_report(member, record)
    };
    grade_all(&examiner, &pending, jobs, &finish)?;
    publisher.publish_all()?;
    Ok(Conclusion::Success)
}

impl Arguments {
    /// Grading never writes among the submissions.
    fn check_out_is_apart(&self) -> Result<()> {
        let out = std::path::absolute(&self.output.out)?;
        let nearest =
            out.ancestors().find_map(|folder| fs::canonicalize(folder).ok()).unwrap_or_default();
        ensure!(
            !fs::canonicalize(&self.submissions)
                .is_ok_and(|submissions| nearest.starts_with(submissions)),
            "{} is inside the submissions; put the results elsewhere",
            self.output.out.display()
        );
        Ok(())
    }

    fn instructors_files(&self, assignment: &Assignment) -> Vec<PathBuf> {
        let files = self.assignment.rubric.iter().chain(&self.output.roster);
        files.chain(assignment.rubric.suites()).flat_map(fs::canonicalize).collect()
    }
}

/// Everyone else keeps their result, which is possible only if they were asked the same.
fn join_earlier_class(run: &mut Run, results: &Results) -> Result<()> {
    let work = run.class[0].work.clone();
    run.join(results.run().ok())?;
    for member in run.members().filter(|member| member.work != work) {
        ensure!(
            results.record(run, member)?.is_some(),
            "the results hold other students, such as {}, who have not been graded with these tests, \
             limits and release of stagecheck; grade the class again first, or name another folder",
            inert(&member.student.name)
        );
    }
    Ok(())
}

fn keep_earlier_singles(run: &mut Run, results: &Results) {
    let earlier = results.run().ok().filter(|_| run.shard == Shard::WHOLE);
    let members = earlier.into_iter().flat_map(|earlier| earlier.class);
    for single in members.filter(|member| member.graded_alone.is_some()) {
        match results.record(run, &single) {
            Ok(Some(_)) => run.keep(single),
            _ => eprintln!(
                "{} was graded with --single on other tests; grade that work again.",
                inert(&single.student.name)
            ),
        }
    }
}

/// This shard's submissions that have no final record in `earlier`. Identical ones count once.
fn pending<'run>(
    run: &'run Run,
    mut by_work: HashMap<String, &'run Submission>,
    earlier: Option<&Results>,
) -> Vec<Pending<'run>> {
    let is_done = |member| {
        let record = earlier.and_then(|results| results.record(run, member).ok()?);
        record.is_some_and(|record| !record.status().is_provisional())
    };
    let all = run.members().filter_map(|member| Some((member, by_work.remove(&member.work)?)));
    all.filter(|(member, _)| !is_done(member)).collect()
}

fn announce(run: &Run, class: &Class, pending: usize) {
    let Run { scheme, layout, .. } = run;
    let submissions = counted(run.members().count(), "submission");
    eprintln!(
        "{}: {} for {} points.",
        scheme.title,
        counted(scheme.tests.len(), "test"),
        scheme.max_score()
    );
    match run.shard {
        Shard::WHOLE => eprintln!("Found {submissions} in {layout}, {pending} to grade."),
        shard => eprintln!("Shard {shard} has {submissions} from {layout}, {pending} to grade."),
    }
    if !class.ignored.is_empty() {
        eprintln!("Not taken as submissions: {}", abridged(&inert(&class.ignored.join(", "))));
    }
    if class.ignored.iter().any(|name| name == config::FILE_NAME) {
        eprintln!("If the whole folder is one compiler, add --single.");
    }
}

fn grade_all(
    examiner: &Examiner,
    pending: &[Pending],
    jobs: usize,
    finish: &(dyn Fn(&Member, &Record) -> Result<()> + Sync),
) -> Result<()> {
    let progress = Progress::of(pending.len());
    let is_shared = jobs.min(pending.len()) > 1;
    let out_of_time = parallel::map(pending, jobs, |&(member, submission)| {
        progress.begin(&member.student.name);
        let record = examiner.examine(&submission.pieces);
        if record.status() == Status::OutOfTime && is_shared {
            return Ok(Some((member, submission)));
        }
        finish(member, &record)?;
        progress.count_one();
        Ok(None)
    })?;
    // The allowance goes by the wall clock, so the others may have been to blame.
    for (member, submission) in out_of_time.into_iter().flatten() {
        progress.begin(&format!("{}, again and alone", member.student.name));
        finish(member, &examiner.examine(&submission.pieces))?;
        progress.count_one();
    }
    Ok(())
}
