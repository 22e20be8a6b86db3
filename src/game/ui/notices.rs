//! Passing notices, and problems that stay until they are mended.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::{
    dialog::{Dialog, OpenDialog},
    element::{Element, column, row},
    mount::{Layer, Views},
    size::UiSize,
    slots::{Slot, Slots},
    widgets::panel,
};
use crate::{
    game::{
        assets::ThemeColour,
        platform::{Awake, clock::Instant},
        problems::{ProblemChanged, StorageFailed},
        states::{FrameSystems, Screen},
    },
    support::text::{Phrase, text},
};

const NOTICE_TIME: Duration = Duration::from_secs(4);
/// From the edge of a screen that has no board.
const MARGIN: f32 = 80.0;
const MOST_PROBLEMS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastNotice>()
        .add_observer(post_notice)
        .init_resource::<Problems>()
        .add_systems(
            Update,
            (
                (collect_problems, tell_of_storage_failures).in_set(FrameSystems::Advance),
                show_notices
                    .in_set(FrameSystems::View)
                    .run_if(not(in_state(Screen::Picture))),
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

/// A notice takes the title's place, and a problem takes the top of the board's.
/// Neither covers a caption or a control.
fn show_notices(
    last: Res<LastNotice>,
    problems: Res<Problems>,
    slots: Slots,
    ui_size: UiSize,
    mut views: ResMut<Views>,
    mut awake: ResMut<Awake>,
) {
    let window = ui_size.size();
    let place = |slot| {
        slots.rect(slot).map(|pixels| Rect {
            min: pixels.min / ui_size.pixel_scale(),
            max: pixels.max / ui_size.pixel_scale(),
        })
    };
    let mut cards = Vec::new();
    if !problems.0.is_empty() {
        let area = place(Slot::Board(0))
            .unwrap_or_else(|| Rect::new(MARGIN, 60.0, window.x - MARGIN, window.y));
        let card = |problem: &Phrase| {
            panel([Element::words(problem.clone(), 15.0)])
                .edge(ThemeColour::Bad)
                .with(|node| node.max_width = percent(100))
        };
        let stack = column(problems.0.values().take(MOST_PROBLEMS).map(card))
            .centred()
            .grow();
        let stack = Element::slot(Slot::Problems).children([stack]);
        cards.push(from_top_of(area, stack).key("problems"));
    }
    if let Some((notice, until)) = &last.0
        && let Some(left) = until.checked_duration_since(Instant::now())
    {
        awake.wake_within(left);
        let area = place(Slot::Title).unwrap_or_else(|| {
            Rect::from_center_size(
                Vec2::new(window.x / 2.0, 30.0),
                Vec2::new(672.0_f32.min(window.x - 28.0), 36.0),
            )
        });
        let card = row([Element::words(notice.clone(), 14.0).grow()])
            .fill(ThemeColour::Panel)
            .edge(ThemeColour::Accent)
            .padding(10.0, 0.0);
        cards.push(
            from_top_of(area, card)
                .with(|node| node.min_height = px(area.height()))
                .key("notice"),
        );
    }
    if !cards.is_empty() {
        views.show(Layer::Notices, Element::default().children(cards).grow());
    }
}

/// As wide as `area`, and as high as it needs.
fn from_top_of(area: Rect, element: Element) -> Element {
    element.width(area.width()).with(|node| {
        (node.position_type, node.left, node.top) =
            (PositionType::Absolute, px(area.min.x), px(area.min.y))
    })
}
