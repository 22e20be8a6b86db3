//! Advice for programs that go wrong before the puzzle even comes into it.

use std::collections::BTreeMap;

use super::{
    Program, Reply, Stop,
    examiner::{Case, Examiner},
};
use crate::text::{Phrase, text};

const DEAFNESS_PROBES: usize = 4;
/// What a missing file makes Python, Node.js, Java, C and Rust say.
const MISSING_FILE: [&str; 4] = ["FileNotFound", "ENOENT", "No such file", "NoSuchFile"];
/// What Python, Node.js and Java say when the program itself is not there.
const MISSING_PROGRAM: [&str; 3] = [
    "can't open file",
    "Cannot find module",
    "Could not find or load main class",
];

/// A hint if the fault lies in how the program reads or prints.
pub(super) fn about_form(
    program: &Program,
    case: &Case,
    reply: &Reply,
) -> Result<Option<Phrase>, Stop> {
    let hint = match reply {
        Reply::Crashed { errors, .. }
            if MISSING_PROGRAM.iter().any(|sign| errors.contains(sign)) =>
        {
            text!("hint-no-program")
        }
        Reply::Crashed { errors, .. } if MISSING_FILE.iter().any(|sign| errors.contains(sign)) => {
            text!("hint-reads-file")
        }
        Reply::Flooded => text!("hint-debug-lines"),
        Reply::Printed(output) if output.trim().is_empty() => text!("hint-no-output"),
        Reply::Printed(output)
            if output.split_whitespace().nth(1).is_some() && !expects_count(program, case)? =>
        {
            text!("hint-debug-lines")
        }
        _ if reply.number().is_none()
            && *reply != Reply::TimedOut
            && expects_count(program, case)? =>
        {
            text!("hint-case-count")
        }
        Reply::Printed(_) if reply.number().is_none() => text!("hint-not-a-number"),
        _ => return Ok(None),
    };
    Ok(Some(hint))
}

fn expects_count(program: &Program, case: &Case) -> Result<bool, Stop> {
    Ok(program
        .run(&format!("1\n{}", case.input), program.time_limit())?
        .is(case.answer))
}

/// A hint if the program gives the same `reply` to cases with different answers.
pub(super) fn about_deafness(
    examiner: &Examiner,
    reply: &Reply,
    probes: &[Case],
) -> Result<Option<Phrase>, Stop> {
    let by_answer: BTreeMap<u64, &Case> = probes.iter().map(|case| (case.answer, case)).collect();
    let different: Vec<&Case> = by_answer.into_values().take(DEAFNESS_PROBES).collect();
    Ok(examiner
        .ask_all(&different)?
        .iter()
        .all(|other| other == reply)
        .then(|| text!("hint-same-answer")))
}
