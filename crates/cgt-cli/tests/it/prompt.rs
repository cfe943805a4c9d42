//! The prompt, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

struct Terminal {
    child: Child,
    keys: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn open(history: &Path) -> Terminal {
        let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&ours).and_then(|()| unlockpt(&ours)).unwrap();
        let name = ptsname(&ours, Vec::new()).unwrap().into_string().unwrap();
        let theirs = || File::options().read(true).write(true).open(&name).unwrap();
        let mut command = crate::command(&[]);
        command.stdin(theirs()).stdout(theirs()).stderr(theirs());
        let child = command.env("TERM", "xterm").env("CGT_HISTORY", history).spawn().unwrap();

        let (keys, (sender, screen)) = (File::from(ours), channel());
        let shown = std::io::BufReader::new(keys.try_clone().unwrap()).bytes();
        std::thread::spawn(move || shown.map_while(Result::ok).try_for_each(|b| sender.send(b)));
        Terminal { child, keys, screen }
    }

    /// Reads on to the next `text`. The bounds are there only so that a failure ends.
    #[track_caller]
    fn expect(&mut self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            match self.screen.recv_timeout(Duration::from_secs(60)) {
                Ok(byte) if seen.len() < 200_000 => seen.push(byte),
                _ => panic!("no {text:?} in {:?}", String::from_utf8_lossy(&seen)),
            }
        }
    }

    #[track_caller]
    fn enter(&mut self, keys: &str, reply: &str) {
        self.expect("cgt> ");
        write!(self.keys, "{keys}\r").unwrap();
        self.expect(reply);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_sitting() {
    let folder = tempfile::tempdir().unwrap();
    let history = folder.path().join("history");
    let mut terminal = Terminal::open(&history);
    terminal.enter("x := {50|10}", "\n{50|10}\r\n");
    terminal.enter("x.temp\t", "\n20\r\n");
    terminal.enter("help cool", "Cool(G, t)");
    terminal.enter("help max", "Largest(G, H)");
    terminal.enter("help", "At the prompt");
    terminal.enter("analyze x", "Right, moving first");
    terminal.enter("1 +", "error: ");

    terminal.enter("Domineering(9,9)", "working: ");
    kill_process(Pid::from_child(&terminal.child), Signal::INT).unwrap();
    terminal.expect("interrupted");
    terminal.enter("x.Mean", "\n30\r\n");
    terminal.enter("quit", "\n");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(0));
    assert!(std::fs::read_to_string(history).unwrap().contains("x.Temperature\n"));
}
