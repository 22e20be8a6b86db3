//! What a learner says that their program did, and the text that they paste from its console.

use crate::check::{Reply, answer_place::AnswerPlace};

/// What a crash prints in Java and Kotlin, Python, Rust, Go, Swift and C#, and what a shell says of one.
const CRASH_SIGNS: [&str; 7] = [
    "Exception in thread",
    "Traceback (most",
    "panicked at",
    "panic: ",
    "Fatal error",
    "Unhandled exception",
    "Segmentation fault",
];
/// What IntelliJ and Visual Studio add to the output, in English and in Korean.
const CONSOLE_LINES: [&str; 6] = [
    "with exit code",
    "종료 코드",
    "exited with code",
    "(코드:",
    "Press any key",
    "아무 키나",
];

#[derive(Clone, Copy)]
pub(crate) enum Told {
    Printed,
    Crashed,
    Hung,
}

/// The program's own part of `pasted`. A console also shows the `input` that was typed into it.
pub(super) fn own_output(pasted: &str, input: &str) -> String {
    let lines = pasted.lines().map(str::trim_end);
    let lines = lines.filter(|line| !CONSOLE_LINES.iter().any(|sign| line.contains(sign)));
    let pasted = String::from_iter(lines.flat_map(|line| [line, "\n"]));
    // With no line end after the pasted case, the output follows on the same line.
    let output = pasted
        .split_once(input.trim_end())
        .map_or(pasted.as_str(), |(_, after)| after);
    output.trim().into()
}

impl Told {
    pub(super) fn reply(self, output: &str) -> Reply {
        let shows_crash = CRASH_SIGNS.iter().any(|sign| output.contains(sign));
        match self {
            Self::Hung => Reply::TimedOut,
            Self::Printed if !shows_crash => {
                AnswerPlace::default().read(Reply::Printed(output.into()))
            }
            Self::Printed | Self::Crashed => super::crash(output),
        }
    }
}
