//! `cgt draw`. The tests of `cgt-draw` cover what is in the pictures.

use std::fs;

use crate::{cgt, json_lines};

fn svg(args: &[&str]) -> String {
    cgt(&[&["draw"], args, &["--format", "svg"]].concat()).clean()
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.svg", "<svg"), ("b.TEX", "% Compile"), ("c.dot", "digraph")] {
        let path = folder.path().join(name).display().to_string();
        let lines = json_lines(&cgt(&["draw", "tree", "-1*", "-o", &path, "--json"]).clean());
        assert_eq!(lines, [serde_json::json!({"inputs": ["-1*"], "file": path})]);
        assert!(fs::read_to_string(path).unwrap().starts_with(start));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg").display().to_string();
    fs::write(&path, "old").unwrap();
    for (args, status, words) in [
        (&["tree", "*1000"][..], 3, &["limit of 1000", "--depth"][..]),
        (&["board", "Domineering(9,9)", "--timeout", "0.1"], 3, &["time limit"]),
        (&["tree", "Domineering(9,9)", "--form"], 3, &["limit of 1000"]),
        (&["board", "{1|0}"], 1, &["expected a position"]),
        (&["hasse", "1", "{1|"], 1, &["column"]),
        (&["hasse", "[1, true]"], 1, &["expected a game"]),
        (&["hasse", "[]"], 1, &["nothing to draw"]),
        (&["thermograph", "1", "--label", "a", "--label", "b"], 1, &["more labels"]),
        (&["thermograph", "1", "--format", "dot"], 2, &["DOT holds only trees"]),
        (&["thermograph", "1", "--bare"], 2, &["--bare is not an option"]),
        (&["tree", "1", "--format", "text"], 2, &["only a thermograph"]),
        (&["latex", "1"], 2, &[".tex"]),
        (&["lattice", "1"], 2, &["hasse"]),
    ] {
        cgt(&[&["draw", "-o", &path], args].concat()).ends(status, words);
    }
    cgt(&["draw", "tree", "1", "-o", &path.replace(".svg", ".png")]).ends(2, &["--format"]);
    cgt(&["draw", "tree", "1", "-o", &path.replace("old.svg", "no/a.svg")])
        .ends(1, &["cannot write"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn legends_and_titles() {
    let args = ["thermograph", "1", "x := {3|1}", "x + x", "{1|{0|-1}}", "Domineering(2,2)"];
    let picture = svg(&[&args[..], &["--label", "a<b & c", "--title", "-T-"]].concat());
    let texts =
        picture.lines().filter(|line| line.contains("\"legend\"") || line.contains("\"title\""));
    let without_tags = |line: &str| String::from_iter(line.split(['<', '>']).step_by(2));
    assert_eq!(
        Vec::from_iter(texts.map(without_tags)),
        [
            "-T-",
            "a&lt;b &amp; c",
            "x = {3 | 1}",
            "x + x = 4",
            "{1 || 0 | −1}",
            "Domineering(2,2) = ±1"
        ]
    );
}

#[test]
fn a_set_is_its_members() {
    assert_eq!(svg(&["hasse", "{0, *, 1}", "^"]), svg(&["hasse", "^", "1", "*", "0"]));
    assert_eq!(svg(&["tree", "[^, *]"]), svg(&["tree", "^", "*"]));
}

#[test]
fn a_tree_is_of_the_value_unless_the_form_is_asked_for() {
    for (args, nodes) in [
        (&["{*|*}"][..], 1),
        (&["'{*|*}'"], 7),
        (&["{*|*}", "--form"], 7),
        (&["* + *", "--form"], 13),
        (&["Domineering(2,2)"], 5),
        (&["Domineering(2,2)", "--form"], 9),
        (&["Domineering(9,9)", "--form", "--depth", "1", "--bare"], 1 + 2 * 72),
    ] {
        let picture = svg(&[&["tree"], args].concat());
        assert_eq!(picture.matches("class=\"node\"").count(), nodes, "{args:?}");
    }
}
