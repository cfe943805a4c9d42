use crate::cgt;

#[test]
fn each_shell_is_offered_the_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        let script = cgt(&["completions", shell]).clean();
        assert!(script.contains("quotient") && script.contains("min-temperature"), "{shell}");
    }
    cgt(&["completions", "csh"]).ends(2, &["csh", "bash"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_ruleset() {
    let script = cgt(&["completions", "bash"]).clean();
    let ask = "COMP_WORDS=(cgt sweep domi); COMP_CWORD=2; _cgt cgt domi sweep; echo $COMPREPLY";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ask");
    std::fs::write(&file, script + ask).unwrap();
    let answer = std::process::Command::new("bash").arg(file).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&answer.stdout), "domineering\n");
}

#[test]
fn every_page_that_the_man_page_names_is_written() {
    let page = cgt(&["man"]).clean();
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man/man1");
    cgt(&["man", "-o", pages.to_str().unwrap()]).clean();
    let named = Vec::from_iter(page.lines().filter_map(|line| line.strip_suffix("(1)")));
    assert!(named.contains(&r"cgt\-solve"), "{page}");
    for name in named.into_iter().chain(["cgt"]) {
        let text = std::fs::read_to_string(pages.join(name.replace('\\', "") + ".1")).unwrap();
        assert!(text.contains(".SH SYNOPSIS"), "{name}");
    }
    cgt(&["man", "-o", pages.join("cgt.1").to_str().unwrap()]).ends(1, &["cannot write", "cgt.1"]);
}
