//! What users stored with the first release still opens. The files in `tests/format-1/project` are
//! as that release wrote or read them. Never change them to make these tests pass.

use serde_json::Value;
use stages::Stage;

use super::fixture::{Project, Ran, STAGECHECK, assert_contains, stagecc_at};

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/project/.");

fn kept_project() -> Project {
    let project = Project::empty();
    assert!(project.command("cp", "-r").args([KEPT, "."]).status().unwrap().success());
    project
}

#[test]
fn every_setting_and_annotation_means_what_it_did_and_the_report_has_what_it_had() {
    let project = kept_project();
    let mut command = project.command(STAGECHECK, "--format json");
    let new = Ran::of(command.env("STAGECC", stagecc_at(Stage::LAST))).json();
    let old: Value = serde_json::from_str(&project.read("report.json")).unwrap();

    // These are sentences for people, which may be reworded.
    let wording = ["compiler", "found", "explanation", "details"];
    let assert_kept = |old: &Value, new: &Value| {
        for (field, value) in old.as_object().unwrap().iter().filter(|(key, _)| *key != "tests") {
            match wording.contains(&field.as_str()) {
                true => assert!(new[field].is_string(), "{field} in {new:#}"),
                false => assert_eq!(new.get(field), Some(value), "{field} in {new:#}"),
            }
        }
    };
    assert_kept(&old, &new);
    for (index, test) in old["tests"].as_array().unwrap().iter().enumerate() {
        assert_kept(test, &new["tests"][index]);
    }
}

#[test]
fn a_kits_settings_are_read() {
    let project = kept_project();
    project.write("stagecheck.toml", project.read("kit.toml"));
    assert_contains(&project.run("lesson").stdout, "Unary");
}
