//! `stagecheck lesson`.

use harness_course::pages::Page;

use super::learner::Learner;

#[test]
fn a_lesson_is_found_by_number_name_or_file() {
    let learner = Learner::new();
    for name in ["0", "00", "Setup", "00-setup", "lessons/00-setup.md"] {
        let lesson = learner.run("", &format!("stagecheck lesson {name}"), 0);
        assert!(lesson.starts_with("Setting up\n═"), "{name}: {lesson}");
    }
    let message = learner.run("", "stagecheck lesson 21", 2);
    assert!(message.contains("--list"), "{message}");
}

#[test]
fn outside_a_project_the_lessons_are_listed() {
    let list = Learner::new().run("", "stagecheck lesson", 0);
    for page in Page::all() {
        assert!(list.contains(page.topic()), "{list}");
    }
}

#[test]
fn inside_a_project_its_stage_is_shown() {
    let learner = Learner::new();
    learner.write("cc/stagecheck.toml", "compiler = 'cc'\nstage = 2\n");
    learner.write("cc/src/main.c", "");
    let expected = learner.run("", "stagecheck lesson 2", 0);
    assert_eq!(learner.run("cc/src", "stagecheck lesson", 0), expected);
}

#[test]
fn one_section_can_be_shown_alone() {
    let learner = Learner::new();
    let section = learner.run("", "stagecheck lesson setup 'choose a target'", 0);
    assert!(section.contains("i386") && !section.contains("Make your project"));
    let message = learner.run("", "stagecheck lesson setup nothing", 2);
    assert!(message.contains("Choose a target"), "{message}");
}

#[test]
fn no_markup_reaches_the_terminal() {
    let learner = Learner::new();
    for page in Page::all() {
        let lesson = learner.run("", &format!("stagecheck lesson {}", page.name), 0);
        for markup in ["<!--", "```", "<details", "</summary", "|---", "\x1b"] {
            assert!(!lesson.contains(markup), "{}: {markup}", page.name);
        }
    }
}
