//! Advice for programs that go wrong before the puzzle even comes into it.

use super::{
    Reply,
    examiner::{Examiner, Observation},
    puzzle::Trial,
    runner::Stop,
};
use crate::support::text::{Phrase, text};

/// What a missing file makes Python, Node.js, Java, C and Rust say.
const MISSING_FILE: [&str; 5] = [
    "FileNotFound",
    "ENOENT",
    "No such file",
    "NoSuchFile",
    "kind: NotFound",
];
/// What Python, Node.js and Java, in English and in Korean, say when the program itself is not there.
const MISSING_PROGRAM: [&str; 5] = [
    "can't open file",
    "Cannot find module",
    "Could not find or load main class",
    "찾거나 로드할 수 없습니다",
    "ClassNotFoundException",
];
const MISSING_LIBRARY: [&str; 2] = ["ModuleNotFoundError", "Require stack:"];

/// A hint if the fault lies in how the program starts, reads or prints, and so shows on the easy cases too.
pub(super) async fn about_form(
    examiner: &Examiner<'_>,
    trial: &Trial,
    reply: &Reply,
) -> Result<Option<Phrase>, Stop> {
    if !trial.is_hopeless() {
        return Ok(None);
    }
    let counted = Trial::of(examiner, trial.game, "1\n").await?;
    Ok(if counted.is_convincing() {
        Some(text!("hint-case-count"))
    } else {
        about_reply(reply)
    })
}

/// A hint that the reply alone gives grounds for.
pub(super) fn about_reply(reply: &Reply) -> Option<Phrase> {
    let says = |signs: &[&str]| match reply {
        Reply::Crashed { errors, .. } => signs.iter().any(|sign| errors.contains(sign)),
        _ => false,
    };
    Some(match reply {
        _ if says(&MISSING_LIBRARY) => text!("hint-no-library"),
        _ if says(&MISSING_PROGRAM) => text!("hint-no-program"),
        _ if says(&MISSING_FILE) => text!("hint-reads-file"),
        Reply::Printed(output) if output.trim().is_empty() => text!("hint-no-output"),
        Reply::Printed(_) if reply.number().is_some() => return None,
        Reply::Printed(output) if output.split_whitespace().nth(1).is_some() => {
            text!("hint-answer-last")
        }
        Reply::Printed(_) => text!("hint-not-a-number"),
        _ => return None,
    })
}

/// Whether the program gave one number to every case, though their answers differ.
pub(super) fn is_constant(evidence: &[Observation]) -> bool {
    let Some((first, others)) = evidence.split_first() else {
        return false;
    };
    first.reply.number().is_some()
        && others
            .iter()
            .all(|other| other.reply.agrees_with(&first.reply))
        && others
            .iter()
            .any(|other| other.case.answer != first.case.answer)
}
