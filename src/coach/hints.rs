//! Advice for programs that go wrong before the puzzle even comes into it.

use super::{Program, Reply, Stop, examiner::Case};
use crate::text::{Text, text};

/// What a missing file makes Python, Node.js, Java, C and Rust say.
const MISSING_FILE: [&str; 4] = ["FileNotFound", "ENOENT", "No such file", "NoSuchFile"];
/// What Python, Node.js and Java say when the program itself is not there.
const MISSING_PROGRAM: [&str; 3] = ["can't open file", "Cannot find module", "Could not find or load main class"];

/// A hint if the fault lies in how the program reads or prints.
pub(super) fn about_form(program: &Program, case: &Case, reply: &Reply) -> Result<Option<Text>, Stop> {
    let hint = match reply {
        Reply::Crashed { errors, .. } if MISSING_PROGRAM.iter().any(|sign| errors.contains(sign)) => {
            text!("hint-no-program")
        }
        Reply::Crashed { errors, .. } if MISSING_FILE.iter().any(|sign| errors.contains(sign)) => {
            text!("hint-reads-file")
        }
        Reply::Flooded => text!("hint-debug-lines"),
        Reply::Printed(output) if output.trim().is_empty() => text!("hint-no-output"),
        Reply::Printed(output) if output.split_whitespace().nth(1).is_some() && !expects_count(program, case)? => {
            text!("hint-debug-lines")
        }
        _ if reply.number().is_none() && *reply != Reply::TimedOut && expects_count(program, case)? => {
            text!("hint-case-count")
        }
        _ => return Ok(None),
    };
    Ok(Some(hint))
}

fn expects_count(program: &Program, case: &Case) -> Result<bool, Stop> {
    Ok(program.run(&format!("1\n{}", case.input), program.time_limit())?.is(case.answer))
}

/// A hint if the program gave one and the same answer to every case.
pub(super) fn about_replies(replies: &[Reply]) -> Option<Text> {
    let is_deaf = replies.len() >= 3 && replies.iter().all(|reply| reply.number().is_some() && *reply == replies[0]);
    is_deaf.then(|| text!("hint-same-answer"))
}
