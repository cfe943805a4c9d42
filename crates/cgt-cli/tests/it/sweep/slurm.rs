//! The batch script, under a stand-in for `sbatch`. `scripts/slurm-trial` runs it under the real one.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use super::sweep_in;
use crate::{Run, command};

#[test]
fn the_script_sweeps_and_merges_and_text_stays_text() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("it's $HOME %%name%%");
    fs::create_dir(&folder).unwrap();
    let filter = "g == g // '; touch harm; $(touch harm) `touch harm`\n// %%shards%%\n and true";
    let cgt = |more: &[&str]| {
        let args = [
            &["sweep", "Impartial(Domineering)", "2x3", "--where", "g != 0", "--check", filter],
            more,
        ]
        .concat();
        Run::of(command(&args).current_dir(&folder).spawn().unwrap()).clean()
    };
    let script = cgt(&["--slurm", "2", "--checkpoint", "-saved; ls", "--memory", "300M"]);
    for line in ["--array=1-2", "--requeue", "--mem=464M"] {
        assert!(script.contains(&format!("\n#SBATCH {line}\n")), "{script}");
    }
    fs::write(root.path().join("job.sh"), script).unwrap();
    let sbatch = root.path().join("sbatch");
    fs::write(&sbatch, "#!/bin/sh\necho \"$*\" >>\"$0.log\"; echo 8\n").unwrap();
    fs::set_permissions(&sbatch, fs::Permissions::from_mode(0o755)).unwrap();

    // The first task is requeued once.
    for (task, arguments) in [("1", &[][..]), ("2", &[]), ("1", &[]), ("0", &["merge"])] {
        let mut bash = Command::new("bash");
        bash.arg("job.sh").args(arguments).current_dir(&root).env_clear().envs([
            ("PATH", &*format!("{}:{}", root.path().display(), std::env::var("PATH").unwrap())),
            ("SLURM_ARRAY_JOB_ID", "7"),
            ("SLURM_ARRAY_TASK_MIN", "1"),
            ("SLURM_ARRAY_TASK_ID", task),
            ("SLURM_JOB_PARTITION", "main"),
        ]);
        Run::of(bash.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()).clean();
    }
    assert_eq!(fs::read_to_string(folder.join("-saved; ls/summary.txt")).unwrap(), cgt(&[]));
    assert_eq!(folder.read_dir().unwrap().count(), 1);
    let submitted = fs::read_to_string(root.path().join("sbatch.log")).unwrap();
    assert!(submitted.lines().count() == 1 && submitted.contains("--dependency=afterok:7"));
}

#[test]
fn a_stream_needs_a_file() {
    sweep_in(".".as_ref(), &["- --slurm 4"]).ends(2, &["--input FILE"]);
}
