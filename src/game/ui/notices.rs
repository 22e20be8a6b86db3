//! Passing notices, and problems that stay until they are mended.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::{Dialog, Element, Layer, OpenDialog, Views, column, widgets::panel};
use crate::{
    game::{
        assets::ThemeColour,
        platform::{Awake, clock::Instant},
        problems::{ProblemChanged, StorageFailed},
        states::FrameSystems,
    },
    text::{Phrase, text},
};

const NOTICE_TIME: Duration = Duration::from_secs(4);
const MOST_PROBLEMS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastNotice>()
        .add_observer(post_notice)
        .init_resource::<Problems>()
        .add_systems(
            Update,
            (
                (collect_problems, tell_of_storage_failures).in_set(FrameSystems::Advance),
                show_notices.in_set(FrameSystems::View),
            ),
        );
}

/// Shows a line for a few seconds, in place of the last one.
#[derive(Event, Clone)]
pub(in crate::game) struct Notice(pub(in crate::game) Phrase);

/// The last notice, and when it goes.
#[derive(Resource, Default)]
struct LastNotice(Option<(Phrase, Instant)>);

fn post_notice(notice: On<Notice>, mut last: ResMut<LastNotice>) {
    last.0 = Some((notice.0.clone(), Instant::now() + NOTICE_TIME));
}

/// What is wrong with each file that is in use.
#[derive(Resource, Default)]
struct Problems(BTreeMap<String, Phrase>);

fn collect_problems(mut changes: MessageReader<ProblemChanged>, mut problems: ResMut<Problems>) {
    for ProblemChanged { topic, problem } in changes.read().cloned() {
        match problem {
            Some(problem) => problems.0.insert(topic, problem),
            None => problems.0.remove(&topic),
        };
    }
}

fn tell_of_storage_failures(mut failures: MessageReader<StorageFailed>, mut commands: Commands) {
    if !failures.is_empty() {
        let causes = Phrase::join(failures.read().map(|failure| failure.0.clone()), "\n\n");
        commands.trigger(OpenDialog(Dialog::message(text!("store-title"), causes)));
    }
}

fn show_notices(
    notices: Res<LastNotice>,
    problems: Res<Problems>,
    mut views: ResMut<Views>,
    mut awake: ResMut<Awake>,
) {
    let card = |text: &Phrase, edge| {
        panel([Element::words(text.clone(), 15.0)])
            .edge(edge)
            .with(|node| node.max_width = px(640))
    };
    let mut cards: Vec<Element> = problems
        .0
        .values()
        .take(MOST_PROBLEMS)
        .map(|problem| card(problem, ThemeColour::Bad))
        .collect();
    if let Some((notice, until)) = &notices.0
        && let Some(left) = until.checked_duration_since(Instant::now())
    {
        awake.wake_within(left);
        cards.push(card(notice, ThemeColour::Accent));
    }
    if !cards.is_empty() {
        let stack = column(cards).centred().grow().padding(14.0, 56.0);
        views.show(
            Layer::Notices,
            stack.with(|node| node.justify_content = JustifyContent::End),
        );
    }
}
