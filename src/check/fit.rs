//! Whether a program's reply is one that a mistake would give.

use super::Reply;
use crate::solve::mistakes::{Forecast, Sign};

impl Forecast {
    /// The same forecast, but with no halt if `reply` shows that the program played on.
    pub(super) fn given(self, reply: &Reply) -> Self {
        let has_played_on = match self.sign() {
            Sign::AnswerOrFailure(answer) | Sign::AnswerOrCrash(answer) => reply.is(answer),
            _ => false,
        };
        self.with_played_on(has_played_on)
    }

    pub(super) fn fits(&self, reply: &Reply) -> bool {
        let is_endless = reply.is_endless();
        let is_crash = matches!(reply, Reply::Crashed { .. }) && !reply.is_stack_overflow();
        match self.sign() {
            Sign::Answer(answer) => reply.is(answer),
            Sign::AnswerOrFailure(answer) => reply.is(answer) || is_endless || is_crash,
            Sign::AnswerOrTimeOut(answer) => reply.is(answer) || *reply == Reply::TimedOut,
            Sign::AnswerOrStackOverflow(answer) => reply.is(answer) || reply.is_stack_overflow(),
            Sign::AnswerOrCrash(answer) => reply.is(answer) || is_crash,
            Sign::Hang => is_endless || reply.is_stack_overflow(),
            Sign::Crash => is_crash,
            Sign::Failure => is_endless || is_crash,
            Sign::GivesUpAfter(last) => {
                let is_stand_in =
                    |number: i64| number <= 0 || (0..=1).contains(&(number - last as i64));
                reply.output().is_some() && reply.number().is_none_or(is_stand_in)
            }
            Sign::Above(answer) => reply.number().is_some_and(|number| number > answer as i64),
            Sign::AnythingBut(answer) => !reply.is(answer),
            Sign::Anything => true,
        }
    }

    /// Whether `reply` is the very thing that was foretold, and not one of many that would fit.
    #[cfg(any(checker_page, test))]
    pub(super) fn is_exact_about(&self, reply: &Reply) -> bool {
        match self.sign() {
            Sign::Above(_) | Sign::AnythingBut(_) | Sign::Anything => false,
            Sign::AnswerOrFailure(answer) | Sign::AnswerOrCrash(answer) => reply.is(answer),
            _ => true,
        }
    }

    /// Whether any reply at all would fit.
    pub(super) fn is_vague(&self) -> bool {
        self.sign() == Sign::Anything
    }
}
