//! The layout of the watching screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Comparison, Watched,
    learning::ListLessons,
    playback::{Playback, PlaybackCommand, now},
    scrub::scrub_bar,
    summary::{RunSummary, SummaryJob},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        board::{Viewport, caption, cell_details, creature_figures, legend, script, zoom_buttons},
        navigation::{
            Destination, GoTo, Navigation, NextInPack, WatchMode, back_button, share_button,
        },
        open_scenario::OpenScenario,
        pictures::pictured,
        runs::{RunPlayer, VisibleRunItem, VisibleRuns},
        states::FrameSystems,
        ui::{
            ButtonStyle, Element, Layer, Slot, Slots, UiSize, Views, column, keys_button, row,
            widgets::{
                SIDE_PANEL, body, button, caption_strip, divider, figure, figures_strip,
                icon_button, labelled_icon, page, panel, small, stepper,
            },
        },
        window::Layout,
    },
    run::{Run, trace},
    scenario::Game,
    support::text::{Phrase, text},
};

/// In a lower window, the author's guidance makes way for the caption once the run has begun.
const HEIGHT_FOR_GUIDANCE: f32 = 680.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

#[derive(SystemParam)]
struct Watching<'w, 's> {
    runs: VisibleRuns<'w, 's>,
    playback: Single<'w, 's, &'static Playback>,
    job: Single<'w, 's, &'static SummaryJob>,
    viewport: Single<'w, 's, &'static Viewport>,
    slots: Slots<'w, 's>,
    ui_size: UiSize<'w, 's>,
}

fn view(
    watching: Watching,
    open: Single<&OpenScenario>,
    watched: Single<(&Watched, Option<&Comparison>)>,
    navigation: Res<Navigation>,
    mut views: ResMut<Views>,
) {
    let Some(first) = watching.runs.get(0) else {
        return;
    };
    let (now, layout) = (now(watching.players()), watching.ui_size.layout());
    let (Watched(mode), comparison) = *watched;
    let (title, middle, words) = match (mode, comparison) {
        (_, Some(comparison)) => (
            comparison.title.clone(),
            watching.side_by_side(comparison),
            comparison.explanation(),
        ),
        (WatchMode::Replay { .. }, None) => (
            text!("replay-title", title = open.title()),
            watching.board(),
            column([body(caption(&first))]),
        ),
        (_, None) => {
            let guidance = open
                .guidance()
                .filter(|_| watching.has_room_for_guidance() || now == 0);
            let title = match first.player.setup().moves() {
                Some(_) => text!("solution-title", title = open.title()),
                None => open.title(),
            };
            (
                title,
                watching.board(),
                column([body(caption(&first))])
                    .children(guidance.map(small))
                    .gap(2.0),
            )
        }
    };
    let mut tools = vec![
        labelled_icon(Art::Hint, text!("learn"), ListLessons),
        labelled_icon(Art::Play, text!("play"), GoTo(Destination::PLAY)),
        labelled_icon(Art::Edit, text!("edit"), GoTo(Destination::Edit)),
        share_button(),
    ];
    tools.extend((layout == Layout::Wide).then(keys_button));
    tools.extend(
        navigation
            .pack()
            .map(|pack| button(pack.next_label(), NextInPack)),
    );
    let last_second = watching.job.summary().map_or(0, RunSummary::last_second);
    let words = match comparison {
        // The explanation is long, and does not change.
        Some(_) => panel([words])
            .padding(12.0, 8.0)
            .with(|node| node.flex_shrink = 0.0),
        None => caption_strip(layout, words),
    };
    let controls = column([scrub_bar(now, last_second), watching.transport()]).gap(4.0);
    views.show(
        Layer::Screen,
        page(
            layout,
            back_button(),
            title,
            tools,
            [pictured([middle, words]), controls],
        ),
    );
}

impl Watching<'_, '_> {
    fn players(&self) -> impl Iterator<Item = &RunPlayer> {
        self.runs.iter().map(|shown| shown.player)
    }

    fn has_room_for_guidance(&self) -> bool {
        self.ui_size.layout() == Layout::Wide && self.ui_size.size().y >= HEIGHT_FOR_GUIDANCE
    }

    fn board(&self) -> Element {
        let Some(run) = self.runs.first_run() else {
            return row([body(text!("loading"))]).centred().grow();
        };
        match self.ui_size.layout() {
            Layout::Wide => self.board_beside_panel(run),
            Layout::Portrait => {
                let figures = creature_figures(run).into_iter().chain([self.answer()]);
                column([Element::slot(Slot::Board(0)).grow()])
                    .children(
                        (run.scenario().game() == Game::Shark).then(|| legend(Layout::Portrait)),
                    )
                    .children([figures_strip(figures)])
                    .grow()
            }
        }
    }

    fn board_beside_panel(&self, run: &Run) -> Element {
        let of_game = match run.scenario().game() {
            Game::Shark => vec![
                figure(text!("eaten"), run.shark().map_or(0, |shark| shark.eaten())),
                divider(),
                legend(Layout::Wide),
            ],
            Game::Snake => self.script(run, 450.0),
            Game::Reef => self.script(run, 540.0),
        };
        let side = panel([figure(
            text!("time"),
            text!("seconds", seconds = run.second()),
        )])
        .children(creature_figures(run))
        .children(of_game)
        .children([Element::spacer(), self.details(), divider(), self.answer()])
        .gap(6.0);
        row([
            Element::slot(Slot::Board(0)).grow(),
            side.width(SIDE_PANEL).scrolling(),
        ])
        .stretched()
        .grow()
    }

    /// As much of the turn script as fits when the rest of the screen is `taken` high.
    fn script(&self, run: &Run, taken: f32) -> Vec<Element> {
        let lines = (self.ui_size.size().y - taken) / 24.0
            - run.scenario().rules().changed(Game::Snake).count() as f32;
        match run.setup().moves() {
            Some(_) => Vec::new(),
            None => vec![divider(), script(run, lines.clamp(1.0, 12.0) as usize)],
        }
    }

    fn details(&self) -> Element {
        let hovered = self
            .slots
            .pointer()
            .and_then(|at| self.viewport.cell_at(at));
        let details = hovered.and_then(|(index, at)| cell_details(&self.runs.get(index)?, at));
        details.map_or_else(
            || small(text!("point-at-cell")),
            |details| Element::words(details, 14.0),
        )
    }

    fn answer(&self) -> Element {
        figure(text!("answer"), self.answer_in_words()).paint(ThemeColour::Accent)
    }

    fn answer_in_words(&self) -> Phrase {
        match self
            .job
            .summary()
            .map(|summary| summary.outcome().and_then(|outcome| outcome.answer()))
        {
            None => "…".into(),
            Some(answer) => answer.map_or_else(|| text!("no-answer"), Phrase::from),
        }
    }

    fn side_by_side(&self, comparison: &Comparison) -> Element {
        let half = |shown: VisibleRunItem| {
            let index = **shown.index;
            let (name, paint) = match index {
                0 => (
                    text!("right-run", answer = self.answer_in_words()),
                    ThemeColour::Good,
                ),
                _ => (comparison.name.clone(), ThemeColour::Bad),
            };
            let state = shown
                .player
                .run()
                .map_or_else(|| text!("loading"), trace::creatures);
            let state = comparison
                .caveat
                .clone()
                .filter(|_| index > 0)
                .unwrap_or(state);
            let is_over = shown.player.run().is_some_and(|run| run.status().is_over());
            let caption = match (shown.player.is_halted(), is_over) {
                (true, true) => Phrase::join([caption(&shown), comparison.halted.clone()], " "),
                (true, false) => comparison.halted.clone(),
                (false, _) => caption(&shown),
            };
            let (name, caption) = (body(name).paint(paint), Element::words(caption, 14.0));
            let board = Element::slot(Slot::Board(index)).grow();
            let facts = |parts: Vec<Element>| panel(parts).gap(2.0).padding(12.0, 8.0).scrolling();
            match self.ui_size.layout() {
                Layout::Wide if !self.ui_size.is_low() => column([
                    facts(vec![name, small(state).one_line(), caption]).height(112.0),
                    board,
                ]),
                Layout::Wide | Layout::Portrait => {
                    row([board, facts(vec![name, small(state), caption]).width(170.0)]).stretched()
                }
            }
            .grow()
        };
        let halves = self.runs.iter().map(half);
        match self.ui_size.layout() {
            Layout::Wide => row(halves).stretched().grow(),
            Layout::Portrait => column(halves).grow(),
        }
    }

    fn transport(&self) -> Element {
        let (art, tip) = if self.playback.is_playing(self.players()) {
            (Art::Pause, text!("pause"))
        } else {
            (Art::Play, text!("resume"))
        };
        let last = self
            .job
            .summary()
            .map_or("…".into(), |summary| summary.last_second().to_string());
        let is_seeking = !self.players().all(RunPlayer::is_settled);
        let clock = if is_seeking {
            text!("seeking")
        } else {
            format!("{} / {last}", now(self.players())).into()
        };
        let buttons = [
            icon_button(Art::Start, text!("to-start"), PlaybackCommand::To(0)),
            icon_button(
                Art::EventBack,
                text!("previous-event"),
                PlaybackCommand::PreviousEvent,
            ),
            icon_button(Art::StepBack, text!("step-back"), PlaybackCommand::StepBack),
            icon_button(art, tip, PlaybackCommand::Toggle)
                .width(52.0)
                .style(ButtonStyle::Bright),
            icon_button(Art::StepForward, text!("step-on"), PlaybackCommand::StepOn),
            icon_button(
                Art::EventForward,
                text!("next-event"),
                PlaybackCommand::NextEvent,
            ),
            icon_button(Art::End, text!("to-end"), PlaybackCommand::To(u64::MAX)),
        ];
        let clock = row([Element::words(clock, 15.0).one_line()])
            .padding(6.0, 0.0)
            .grow()
            .clipped();
        let speed = stepper(self.playback.speed(), 92.0, PlaybackCommand::Speed);
        let others = [clock, speed.with(|node| node.margin.right = px(14))]
            .into_iter()
            .chain(zoom_buttons());
        match self.ui_size.layout() {
            Layout::Wide => row(buttons).children(others).gap(4.0),
            Layout::Portrait => column([
                row(buttons.map(Element::grow)).gap(4.0).height(36.0),
                row(others).gap(4.0),
            ])
            .gap(6.0),
        }
    }
}
