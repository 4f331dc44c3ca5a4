//! Turns stored records into what people read. It holds one record at a time.

mod class_page;
mod exports;
mod gradebook;
mod published;
mod report;
mod table;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use colored::Colorize;
use harness_core::judge::Verdict;
use harness_core::terminal::{self, abridged, inert};

use crate::fingerprint::Fingerprint;
use crate::record::{Record, Status};
use crate::results::Results;
use crate::roster::as_text;
use crate::run::{Member, Run};
use crate::standing::Standing;
use exports::Export;
pub use exports::ungraded_for_gradescope;
use gradebook::{GRADEBOOK, Gradebook};
use published::Published;
use report::Report;

const GRADES: &str = "grades.csv";
const FAILURES: &str = "failures.csv";
const CLASS_PAGE: &str = "class.html";
const REPORT_PAGE: &str = "report.html";
/// Of a list on the terminal. The class page has the whole of it.
const LINES_SHOWN: usize = 50;

/// What `grade` and `merge` write, and where.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// The folder for the results: new, empty or from an earlier run
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// A Canvas gradebook export or Moodle grading worksheet, to fill in as DIR/gradebook.csv
    /// [default: the one that DIR was last given]
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's column to fill in, if it has several assignments
    #[arg(long, value_name = "HEADING", requires = "roster")]
    column: Option<String>,
    /// Also write each student's result for another system
    #[arg(long, value_name = "FORMAT", value_delimiter = ',')]
    export: Vec<Export>,
}

pub struct Publisher<'run> {
    results: &'run Results,
    run: &'run Run,
    published: Published<'run>,
    gradebook: Option<Gradebook<'run>>,
    /// The fingerprint of the table of grades that this run found.
    earlier_grades: Option<String>,
    exports: &'run [Export],
    pages: minijinja::Environment<'static>,
}

impl<'run> Publisher<'run> {
    /// Stores `run`, and takes away what was published for a different one.
    pub fn begin(
        results: &'run Results,
        run: &'run Run,
        arguments: &'run Arguments,
    ) -> Result<Publisher<'run>> {
        arguments.export.iter().try_for_each(|export| export.check())?;
        let (roster, column) = (arguments.roster.as_deref(), arguments.column.as_deref());
        let publisher = Publisher {
            results,
            run,
            published: Published::new(results),
            gradebook: Gradebook::open(results, run, roster, column)?,
            earlier_grades: Fingerprint::of_file(&results.path(GRADES)).ok(),
            exports: &arguments.export,
            pages: pages()?,
        };
        if let Ok(earlier) = results.run()
            && earlier != *run
        {
            publisher.withdraw(&earlier)?;
        }
        results.store_run(run)?;
        Ok(publisher)
    }

    fn withdraw(&self, earlier: &Run) -> Result<()> {
        [GRADES, FAILURES, CLASS_PAGE].iter().try_for_each(|name| self.published.withdraw(name))?;
        let run = self.run;
        let is_same_test = (&earlier.conditions, &earlier.scheme) == (&run.conditions, &run.scheme);
        let current: HashMap<_, _> = run.members().map(|member| (&member.key, member)).collect();
        let stands = |member: &&Member| is_same_test && current.get(&member.key) == Some(member);
        for member in earlier.members().filter(|member| !stands(member)) {
            for name in exports::FILE_NAMES.into_iter().chain([REPORT_PAGE]) {
                self.published.withdraw(report_folder(member).join(name))?;
            }
        }
        Ok(())
    }

    /// Writes what goes to one student.
    pub fn publish_report(&self, member: &Member, record: &Record) -> Result<()> {
        let report = Report::new(&self.run.scheme, &member.student, record);
        let folder = report_folder(member);
        let page =
            self.pages.get_template(REPORT_PAGE)?.render(minijinja::value::Serde(&report))?;
        self.published
            .write(folder.join(REPORT_PAGE), |file| Ok(file.write_all(page.as_bytes())?))?;
        for export in self.exports {
            for (name, text) in export.files(&report)? {
                self.published
                    .write(folder.join(name), |file| Ok(file.write_all(text.as_bytes())?))?;
            }
        }
        Ok(())
    }

    /// Writes everything, once every member has a record, and prints a summary.
    pub fn publish_all(mut self) -> Result<()> {
        let scheme = &self.run.scheme;
        let (standings, failure_counts) = self.go_through_records()?;
        self.published.write(GRADES, |file| table::write(scheme, &standings, file))?;
        let mut notices = Vec::new();
        if let Some(gradebook) = &mut self.gradebook {
            notices = gradebook.publish(&self.published, self.run, &standings)?;
        } else if !gradebook::is_remembered(self.results)
            && self.earlier_grades != Fingerprint::of_file(&self.results.path(GRADES)).ok()
        {
            // It would hold marks that no longer stand. One for another class is left as it is.
            self.published.withdraw(GRADEBOOK)?;
        }
        let page = class_page::ClassPage::new(self.run, &standings, &failure_counts, &notices);
        let html = self.pages.get_template(CLASS_PAGE)?.render(minijinja::value::Serde(&page))?;
        self.published.write(CLASS_PAGE, |file| Ok(file.write_all(html.as_bytes())?))?;

        let unusual = standings.iter().filter(|standing| standing.status != Status::Ok.to_string());
        let unusual =
            unusual.map(|row| format!("{}: {}: {}", row.member.student.name, row.status, row.note));
        let path = |name| self.results.path(name).display().to_string();
        let mut written = Vec::from([GRADES, CLASS_PAGE, "reports/"].map(path));
        written.extend(self.gradebook.as_ref().map(|gradebook| {
            format!("{}, with the marks under {}", path(GRADEBOOK), gradebook.destination(self.run))
        }));
        let summary = [
            page.summary() + "\n",
            list("To look at:", &Vec::from_iter(unusual)),
            list("In the roster:", &notices),
            list("Kept, since you may have edited them:", &self.published.edited_files()),
            list("Written:", &written),
        ];
        Ok(terminal::print(&summary.concat())?)
    }

    /// Writes each report and the list of failures. Returns the rows, and how many failed each test.
    fn go_through_records(&self) -> Result<(Vec<Standing<'run>>, Vec<usize>)> {
        let tests = &self.run.scheme.tests;
        let mut submissions_by = HashMap::<_, usize>::new();
        for Member { student, .. } in &self.run.class {
            *submissions_by.entry((&student.name, &student.id)).or_default() += 1;
        }
        let mut standings = Vec::new();
        let mut failure_counts = vec![0; tests.len()];
        self.published.write(FAILURES, |file| {
            let mut failures = csv::Writer::from_writer(file);
            failures.write_record(["student", "id", "test", "verdict"])?;
            for member in self.run.members() {
                let Member { student, .. } = member;
                let record = self.results.record(self.run, member)?;
                let record =
                    record.with_context(|| format!("{} has not been graded", student.name))?;
                self.publish_report(member, &record)?;
                for (index, verdict) in record.verdicts.iter().enumerate() {
                    if let Some(verdict) = verdict.filter(|&verdict| verdict != Verdict::Pass) {
                        failure_counts[index] += 1;
                        let cells =
                            [&student.name, &student.id, &tests[index].id, &verdict.to_string()];
                        failures.write_record(cells.map(|cell| as_text(cell.as_bytes())))?;
                    }
                }
                let is_duplicate = submissions_by[&(&student.name, &student.id)] > 1;
                standings.push(Standing::new(&self.run.scheme, member, &record, is_duplicate));
            }
            Ok(failures.flush()?)
        })?;
        Ok((standings, failure_counts))
    }
}

fn report_folder(member: &Member) -> PathBuf {
    PathBuf::from("reports").join(&member.key)
}

/// A name that ends in `.html` has every value escaped.
fn pages() -> Result<minijinja::Environment<'static>> {
    let mut pages = minijinja::Environment::new();
    pages.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
    pages.add_global(
        "style",
        minijinja::Value::from_safe_string(include_str!("style.css").to_owned()),
    );
    pages.add_global("held", report::HELD);
    pages.add_filter("points", |points: f64| points.to_string());
    pages.add_template(REPORT_PAGE, include_str!("report.html"))?;
    pages.add_template(CLASS_PAGE, include_str!("class.html"))?;
    Ok(pages)
}

fn list(heading: &str, lines: &[String]) -> String {
    let shown = lines.iter().take(LINES_SHOWN);
    let mut items: String = shown.map(|line| format!("  {}\n", abridged(&inert(line)))).collect();
    if lines.len() > LINES_SHOWN {
        items += &format!("  and {} more\n", lines.len() - LINES_SHOWN);
    }
    if items.is_empty() { items } else { format!("\n{}\n{items}", heading.bold()) }
}
