//! What goes to other systems, and that a student's text stays text in all of it.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::course::{Course, STAGECHECK, buggy, is_root, run, sound_after};

fn read_json(course: &Course, name: &str) -> Value {
    serde_json::from_str(&course.read(name)).unwrap()
}

#[test]
fn names_and_output_stay_text_in_csv_html_xml_and_the_terminal() {
    let course = Course::new();
    let shout = r#"grep -q 'return 7' "$1" && printf '<script>]]>\001\377\n' >&2 && exit 1"#;
    course.write("class/=HYPERLINK(1)<img src=x>/cc.sh", sound_after(shout));
    course.write(
        "class/@\x1b]0;title\x07/stagecheck.toml",
        "build = 'echo \"</pre><script>\"; false'",
    );
    let ran = course.grade("class --export junit");

    assert!(!ran.text.contains('\x1b'));
    assert_eq!(course.rows("out")[0]["student"], "'=HYPERLINK(1)<img src=x>");
    assert!(course.rows("out")[1]["student"].starts_with("'@"));
    assert!(course.read("out/failures.csv").contains("\n'=HYPERLINK"));
    let is_markup = |name: &std::path::PathBuf| {
        name.extension().is_some_and(|suffix| suffix == "html" || suffix == "xml")
    };
    let markup: Vec<_> =
        course.files("out").into_iter().filter(|(name, _)| is_markup(name)).collect();
    assert_eq!(markup.len(), 5);
    for (name, contents) in markup {
        let text = String::from_utf8(contents).unwrap();
        assert!(text.contains("&lt;script&gt;") || text.contains("&lt;img"), "{}", name.display());
        assert!(
            ["<script", "<img", "]]>", "\x01"].iter().all(|live| !text.contains(live)),
            "{}",
            name.display()
        );
    }
}

fn classroom_variables() -> [(&'static str, String); 6] {
    let names = ["CLASSROOM", "ASSIGNMENT", "OWNER", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL"];
    names.map(|name| (name, name.to_lowercase()))
}

#[test]
fn classroom_50_gets_whole_numbers_and_the_runners_identity() {
    let course = Course::new();
    course.write("checkout/cc.sh", buggy());
    course.rubric("[points]\n1 = 2.5\n2 = 5");
    let arguments = "grade --stage 2 --rubric rubric.toml --disposable --single checkout --out out --export classroom50";
    run(course.command(STAGECHECK, arguments).env_remove("CLASSROOM")).refused("$CLASSROOM");
    run(course.command(STAGECHECK, arguments).envs(classroom_variables())).succeeded();

    let result = read_json(&course, "out/reports/checkout/result.json");
    let mut keys: Vec<_> = result.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    let required = "assignment assignment_type classroom commit datetime max-score owner release review schema score submission tests";
    assert_eq!(keys.join(" "), required);
    assert_eq!(
        [&result["score"], &result["max-score"], &result["owner"]],
        [&json!(250), &json!(750), &json!("owner")]
    );
    let second = &result["tests"][1];
    assert_eq!(
        [&second["passed"], &second["score"], &second["max-score"]],
        [&json!(false), &json!(0), &json!(500)]
    );
}

#[test]
#[ignore = "needs python3"]
fn the_autograder_for_classroom_50_stands_alone_and_holds_nothing_hidden() {
    let course = Course::new();
    course.valid("secret/01-constants/valid/zebra", "31337");
    course.rubric(
        "[[hidden]]\nsuite = 'secret'\npoints = 5\n[[hidden]]\nseed = 'quince'\npoints = 1",
    );
    let write = || course.stagecheck("classroom50 --stage 2 --rubric rubric.toml --out bundle");
    write().succeeded().said("hidden tests were left out");
    write().refused("is there already");
    assert_eq!(course.read("bundle/rubric.toml"), "suite = \"public\"\n");
    assert!(course.files("bundle").keys().all(|name| !name.ends_with("zebra.c")));

    fs::remove_dir_all(course.path("suite")).unwrap();
    let run_on = |compiler: &str| {
        course.write("checkout/cc.sh", compiler);
        let mut python = course.command("python3", "");
        python.arg(course.path("bundle/autograder.py")).current_dir(course.path("checkout"));
        run(python.envs(classroom_variables()).env("TMPDIR", course.path(""))).succeeded();
        let result = read_json(&course, "checkout/result.json");
        (result["score"].as_u64().unwrap(), result["max-score"].as_u64().unwrap())
    };
    assert_eq!(run_on(&buggy()), (1000, 2000));
    let page = course.read("checkout/release-body.md");
    assert!(page.starts_with("### 10 of 20 points") && page.contains("minus_five"), "{page}");
    assert_eq!(run_on("no-such-tool"), (0, 0));
}

#[test]
fn the_gradescope_autograder_fits_gradescopes_defaults_and_always_leaves_a_result() {
    let course = Course::new();
    let unpacked = |rubric: &str| {
        course.rubric(rubric);
        let ran = course.stagecheck("gradescope --stage 2 --rubric rubric.toml").succeeded();
        let zip = File::open(course.path("autograder.zip")).unwrap();
        zip::ZipArchive::new(zip).unwrap().extract(course.path("autograder/source")).unwrap();
        let rubric: toml::Table = course.read("autograder/source/rubric.toml").parse().unwrap();
        let seconds: u32 = course.read("autograder/source/seconds").parse().unwrap();
        (ran, rubric["limits"]["memory-mb"].as_integer().unwrap(), seconds)
    };
    unpacked("[limits]\nsubmission-seconds = 1200").0.said("at least 22 minutes and 768 MB");
    let (ran, megabytes, seconds) = unpacked("");
    assert!(megabytes < 768 && seconds < 600 && !ran.text.contains("Settings"));

    course.write("autograder/source/stagecheck", "#!/bin/sh\nkill -KILL $$");
    let mut script = course.command("bash", "autograder/source/run_autograder");
    run(script.env("AUTOGRADER", "autograder")).succeeded();
    let results = read_json(&course, "autograder/results/results.json");
    assert!(results["output"].as_str().unwrap().contains("could not be graded"), "{results}");
}

#[test]
#[ignore = "needs root, or else sudo without a password, and bash"]
fn the_gradescope_autograder_runs_a_submission_unprivileged_and_away_from_the_results() {
    let course = Course::new();
    fs::set_permissions(course.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    course.valid("secret/01-constants/valid/zebra", "31337");
    course.rubric("[[hidden]]\nsuite = 'secret'\npoints = 5");
    course.write("mine.zip", "not an autograder");
    course.stagecheck("gradescope --stage 2 --out mine.zip").refused("did not write it");
    course.stagecheck("gradescope --stage 2 --rubric rubric.toml").succeeded().said("points to 25");

    let root = course.path("autograder");
    let mut zip = zip::ZipArchive::new(File::open(course.path("autograder.zip")).unwrap()).unwrap();
    zip.extract(root.join("source")).unwrap();
    fs::create_dir(root.join("results")).unwrap();
    // It compiles only if it is not root, and can reach neither the tests, the results nor a socket.
    let reach = format!(
        "[ $(id -u) = 0 ] || cat {0}/source/rubric.toml || touch {0}/results/x || \
         ! bash -c ': </dev/udp/127.0.0.1/{1}' 2>&1 | grep -q 'not supported'",
        root.display(),
        std::net::UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
    );
    course
        .write("autograder/submission/cc.sh", sound_after(&format!("if {reach}; then exit 1; fi")));
    let script = format!(
        "AUTOGRADER=autograder autograder/source/run_autograder && chown -R {} autograder",
        rustix::process::getuid().as_raw()
    );
    let mut command =
        if is_root() { course.command("sh", "-c") } else { course.command("sudo", "-n sh -c") };
    run(command.arg(script)).succeeded();

    let results = read_json(&course, "autograder/results/results.json");
    assert_eq!(results["score"], 25.0, "{results}");
    let visibility: Vec<_> =
        results["tests"].as_array().unwrap().iter().map(|test| &test["visibility"]).collect();
    assert_eq!(visibility, ["visible", "visible", "after_published"]);
    assert!(!results.to_string().contains("zebra"));
}
