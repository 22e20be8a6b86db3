//! The progress of a check, in a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    check::{Progress, Stage},
    support::{
        Named,
        text::{Language, Phrase},
    },
};

pub(super) struct Bar(pub(super) ProgressBar, pub(super) Language);

impl Progress for Bar {
    fn begin(&self, stage: Stage, cases: Option<usize>) {
        let template = if cases.is_some() {
            "{msg} {bar:30} {pos}/{len}"
        } else {
            "{msg} {spinner} {pos}"
        };
        self.0
            .set_style(ProgressStyle::with_template(template).expect("the template is fixed"));
        self.0
            .set_message(Phrase::of("stage", stage.name()).say(self.1));
        self.0.set_position(0);
        self.0.set_length(cases.unwrap_or(0) as u64);
    }

    fn ran_cases(&self, count: usize) {
        self.0.inc(count as u64);
    }
}
