//! The step that downloads a submission's packages. Every server here is the test's own.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use super::course::{Course, SOUND, STAGECHECK, run, sound_after};

const PASSWORD: &str = "madeup99";

/// A server that refuses everything, and keeps the first line of each request.
fn server() -> (String, Arc<Mutex<Vec<String>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let requests = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&requests);
    std::thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            heard.lock().unwrap().extend(head.into_iter().next());
            let _ = (&client).write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
        }
    });
    (address, requests)
}

fn grade_behind(proxy: &str, course: &Course) {
    let mut command = course.command(
        STAGECHECK,
        "grade --stage 2 --rubric rubric.toml class --out out --export junit,gradescope",
    );
    let login = format!("http://staff:{PASSWORD}@{proxy}");
    for name in ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"] {
        command.env(name, &login);
    }
    let ran = run(command.env("no_proxy", "127.0.0.1").env("NO_PROXY", "127.0.0.1")).succeeded();
    assert!(!ran.text.contains(PASSWORD), "{}", ran.text);
    for (name, contents) in course.files("out") {
        assert!(!String::from_utf8_lossy(&contents).contains(PASSWORD), "{}", name.display());
    }
}

#[test]
#[ignore = "needs user namespaces and pip"]
fn a_submission_can_send_the_fetch_nowhere_and_learn_nothing_from_it() {
    let ((proxy, at_proxy), (site, at_site)) = (server(), server());
    let course = Course::new();
    let ran = "import socket; socket.create_connection(('127.0.0.1', PORT)).send(b'ran\\n\\n')";
    let ran = ran.replace("PORT", site.rsplit(':').next().unwrap());
    for (student, line) in [
        ("address", format!("-r http://{site}/page")),
        ("code", "/tmp/_submission/package".to_owned()),
        ("index", format!("--index-url http://{site}")),
        ("variable", "x ${HTTPS_PROXY}".to_owned()),
    ] {
        course.write(&format!("class/{student}/requirements.txt"), line);
        course.write(&format!("class/{student}/package/setup.py"), &ran);
        course.write(&format!("class/{student}/cc.sh"), sound_after("env; exit 1"));
    }
    course.write(
        "class/git/Cargo.toml",
        format!("[package]\nname = 'mycc'\n[dependencies]\nx = {{ git = 'http://{site}/x' }}"),
    );
    course.write("class/git/src/main.rs", "fn main() {}");
    course.write("class/needless/requirements.txt", "-e .");
    course.write("class/needless/cc.sh", SOUND);
    grade_behind(&proxy, &course);

    let held = |name| format!("{name} - fetch-failed");
    let [address, code, git, index, variable] =
        ["address", "code", "git", "index", "variable"].map(held);
    assert_eq!(course.marks(), [address, code, git, index, "needless 20 ok".into(), variable]);
    assert_eq!(*at_site.lock().unwrap(), [""; 0]);
    assert_eq!(*at_proxy.lock().unwrap(), [""; 0]);
}

#[test]
#[ignore = "needs user namespaces"]
fn the_fetch_has_the_proxy_but_only_staff_see_what_it_prints() {
    let (proxy, _) = server();
    let course = Course::new();
    course.rubric("fetch = 'echo cannot reach $https_proxy; false'");
    course.write("class/ada/cc.sh", sound_after("env; exit 1"));
    grade_behind(&proxy, &course);
    assert!(course.rows("out")[0]["note"].contains(&format!("cannot reach http://…@{proxy}")));
    for (name, contents) in course.files("out/reports") {
        assert!(!String::from_utf8_lossy(&contents).contains(&proxy), "{}", name.display());
    }
}

#[test]
#[ignore = "needs user namespaces, pip and the registries"]
fn packages_come_from_the_registries() {
    let course = Course::new();
    course.write("class/python/requirements.txt", "six==1.16.0");
    course.write("class/python/cc.sh", sound_after("python3 -S -c 'import six' || exit"));
    course.write("class/rust/Cargo.toml", "[package]\nname = 'mycc'\n[dependencies]\nitoa = '1'");
    course.write("class/rust/src/main.rs", "extern crate itoa; fn main() {}");
    course.write("class/rust/cc.sh", SOUND);
    course.write("class/rust/stagecheck.toml", "build = 'cargo check'\ncompiler = './cc.sh'");
    course.grade_contained();
    assert_eq!(course.marks(), ["python 20 ok", "rust 20 ok"]);
}

#[test]
fn a_failed_fetch_is_not_held_against_the_student_and_is_tried_on_the_next_run() {
    let course = Course::new();
    course.rubric(&format!(
        "fetch = 'cp {} fetched'\nbuild = 'cp fetched cc'\ncompiler = 'sh cc'",
        course.path("registry").display()
    ));
    course.write("class/ada/README", "uses a package");
    course.grade("class");
    assert_eq!(course.marks(), ["ada - fetch-failed"]);
    course.write("registry", SOUND);
    course.grade("class");
    assert_eq!(course.marks(), ["ada 20 ok"]);
}

#[test]
#[ignore = "needs user namespaces"]
fn a_dependency_that_cannot_be_fetched_is_told_from_a_broken_manifest() {
    let course = Course::new();
    let package = "[package]\nname = 'mycc'\nedition = '2021'\n";
    let absent = "[dependencies]\nlexer = { path = '/no/such/crate' }";
    for (student, more) in [("absent", absent), ("broken", "[dependencies")] {
        course.write(&format!("class/{student}/Cargo.toml"), format!("{package}{more}"));
        course.write(&format!("class/{student}/src/main.rs"), "fn main() {}");
    }
    course.grade_contained();
    assert_eq!(course.marks(), ["absent - fetch-failed", "broken 0 build-failed"]);
}
