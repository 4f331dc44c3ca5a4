use super::*;

fn files(entries: &[(&str, &str)]) -> Files {
    let entries = entries.iter();
    entries.map(|&(path, text)| (path.into(), text.to_owned())).collect()
}

fn main_at(stage: u8, text: &str) -> Result<String, ExportError> {
    let plain = export(&files(&[("src/main.rs", text)]), Stage::new(stage).unwrap())?;
    Ok(plain.into_values().collect())
}

#[test]
fn a_stage_keeps_its_own_version_of_a_function() {
    let text = r#"//! A module.

/// Old.
#[cfg(not(feature = "unary-ops"))]
fn parse() {}

// Why the middle one is as it is.
#[cfg(all(feature = "unary-ops", not(feature = "binary-ops")))]
fn parse() { 2 }

/// New, with a “quotation” that is not ASCII.
#[cfg(feature = "binary-ops")]
fn parse() { 3 }
"#;
    let expected = [
        "/// Old.\nfn parse() {}",
        "// Why the middle one is as it is.\nfn parse() { 2 }",
        "/// New, with a “quotation” that is not ASCII.\nfn parse() { 3 }",
    ];
    for (stage, function) in (1..).zip(expected) {
        let plain = main_at(stage, text).unwrap();
        assert_eq!(plain, format!("//! A module.\n\n{function}\n"));
    }
}

#[test]
fn every_kind_of_node_goes_with_its_separator() {
    let gated_and_plain = [
        ("enum E { A, GATE B(u8), C }", "enum E { A, C }"),
        ("struct S { GATE a: u8, b: u8 }", "struct S { b: u8 }"),
        ("impl S { GATE fn a() {} }", "impl S { }"),
        ("fn f(GATE a: u8, b: u8) {}", "fn f(b: u8) {}"),
        ("fn f() { GATE let a = 1; b }", "fn f() { b }"),
        ("fn f() { GATE a.b = c + 1; d }", "fn f() { d }"),
        ("fn f() { GATE a.b()?; d }", "fn f() { d }"),
        ("fn f() { GATE if a { b } d }", "fn f() { d }"),
        ("fn f() { GATE emit!(a); d }", "fn f() { d }"),
        ("fn f() { [GATE (a, 1), b] }", "fn f() { [b] }"),
        ("fn f() { vec![GATE a, b] }", "fn f() { vec![b] }"),
        ("fn f() { S { GATE a: 1, b } }", "fn f() { S { b } }"),
        ("fn f(S { GATE a, b }: S) {}", "fn f(S { b }: S) {}"),
        ("fn f() { match a { GATE A => 1, B => 2 } }", "fn f() { match a { B => 2 } }"),
    ];
    for (gated, plain) in gated_and_plain {
        let text = gated.replace("GATE", r#"#[cfg(feature = "loops")]"#);
        assert_eq!(main_at(7, &text).unwrap().trim(), plain);
        assert_eq!(main_at(8, &text).unwrap().trim(), gated.replace("GATE ", ""));
    }
}

#[test]
fn a_cut_leaves_no_blank_line_at_the_edge_of_a_block() {
    let text = r#"impl S {
    #[cfg(feature = "course")]
    fn a() {}

    fn b() {}

    #[cfg(test)]
    fn c() {} // A remark.
}
"#;
    assert_eq!(main_at(20, text).unwrap(), "impl S {\n    fn b() {}\n}\n");
}

#[test]
fn a_module_that_is_switched_off_loses_its_files() {
    let gated = files(&[
        ("src/main.rs", "mod a;\n#[cfg(feature = \"longs\")]\nmod b;"),
        ("src/a.rs", "mod inner;"),
        ("src/a/inner.rs", ""),
        ("src/b/mod.rs", "mod other;"),
        ("src/b/other.rs", ""),
    ]);
    assert_eq!(export(&gated, Stage::at::<10>()).unwrap().len(), 3);
    assert_eq!(export(&gated, Stage::at::<11>()).unwrap().len(), 5);
}

#[test]
fn a_file_that_switches_itself_off_loses_its_mod_line() {
    let gated = files(&[
        ("src/main.rs", "mod a;\n/// Later.\npub mod b;\n\nfn main() {}"),
        ("src/a.rs", ""),
        ("src/b.rs", "//! B.\n\n#![cfg(feature = \"longs\")]\n\nfn f() {}"),
    ]);
    let before = files(&[("src/main.rs", "mod a;\n\nfn main() {}\n"), ("src/a.rs", "\n")]);
    assert_eq!(export(&gated, Stage::at::<10>()).unwrap(), before);
    let after = export(&gated, Stage::at::<11>()).unwrap();
    assert_eq!(after[Path::new("src/b.rs")], "//! B.\n\nfn f() {}\n");
}

#[test]
fn a_gate_that_cannot_be_exported_is_refused_with_its_line() {
    for gate in [
        r#"#[cfg(feature = "no-such-stage")] fn f() {}"#,
        r#"#[cfg_attr(feature = "loops", inline)] fn f() {}"#,
        r#"fn f() -> bool { cfg!(feature = "loops") }"#,
        r#"fn f() { custom!(=> #[cfg(feature = "loops")] 1); }"#,
    ] {
        let message = main_at(1, &format!("\n{gate}")).unwrap_err().to_string();
        assert!(message.starts_with("src/main.rs:2: "), "{message}");
    }
}

/// The reference compiler's own source, with its gates.
fn compiler() -> Files {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("compiler");
    let (mut files, mut pending) = (Files::new(), vec![PathBuf::from("src")]);
    while let Some(path) = pending.pop() {
        match root.join(&path).read_dir() {
            Ok(entries) => {
                pending.extend(entries.map(|entry| path.join(entry.unwrap().file_name())))
            }
            Err(_) => {
                _ = files.insert(path.clone(), std::fs::read_to_string(root.join(path)).unwrap())
            }
        }
    }
    files
}

#[test]
#[ignore = "for CI: a learner may change compiler/ freely"]
fn the_first_stage_is_under_300_lines() {
    let plain = export(&compiler(), Stage::FIRST).unwrap();
    let lines: usize = plain.values().map(|text| text.lines().count()).sum();
    assert!(lines < 300, "it has {lines}");
}

#[test]
#[ignore = "for CI: a learner may change compiler/ freely"]
fn no_file_of_the_compiler_has_a_gate_on_more_than_one_line_in_eight() {
    for (path, text) in compiler() {
        let (gates, lines) = (text.matches("[cfg(").count(), text.lines().count());
        assert!(8 * gates <= lines, "{} has {gates} gates in {lines} lines", path.display());
    }
}

#[test]
#[ignore = "for CI: a learner may change compiler/ freely"]
fn no_file_of_the_compiler_imports_all_of_its_parent() {
    for (path, text) in compiler() {
        assert!(!text.contains("use super::*"), "{}", path.display());
    }
}
