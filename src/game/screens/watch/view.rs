//! The layout of the watching screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Back, Comparison, Playback, Shown, WatchMode,
    playback::{PlaybackCommand, now},
    summary::SummaryJob,
};
use crate::{
    game::{
        FrameSystems, OpenScenario, Screen,
        assets::{Art, ThemeColour},
        board::{Viewport, caption, cell_details, creature_figures, legend, script, zoom_buttons},
        navigation::{GoTo, back_button},
        runs::{RunPlayer, VisibleRuns},
        ui::keys_button,
        ui::{
            ButtonStyle, Element, Layer, Slot, Slots, UiSize, Views, column, row,
            widgets::{
                SIDE_PANEL, body, button, caption_strip, divider, figure, icon_button,
                labelled_icon, page, panel, small, stepper,
            },
        },
    },
    run::trace,
    scenario::{Game, Named},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Watch)),
    );
}

#[derive(SystemParam)]
struct Watching<'w, 's> {
    stage: Res<'w, VisibleRuns>,
    playback: Res<'w, Playback>,
    surveyor: Res<'w, SummaryJob>,
    viewport: Res<'w, Viewport>,
    slots: Slots<'w, 's>,
    room: UiSize<'w, 's>,
}

fn view(
    watching: Watching,
    subject: If<Res<OpenScenario>>,
    shown: Res<Shown>,
    mut views: ResMut<Views>,
) {
    let Some(reel) = watching.stage.reel() else {
        return;
    };
    let guidance = subject.guidance();
    let (title, middle, words) = match &shown.0 {
        WatchMode::Comparison(Comparison { mistake, .. }) => (
            text!("compare-title", id = mistake.name()),
            watching.side_by_side(),
            column([Element::words(mistake.explanation(), 15.0)]),
        ),
        WatchMode::Replay(_) => (
            text!("replay-title", title = subject.title()),
            watching.board(reel),
            column([body(caption(reel))]),
        ),
        WatchMode::OpenScenario { .. } => {
            let has_room = watching.room.size().y >= 680.0 || now(&watching.stage) == 0;
            let guidance = guidance.filter(|_| has_room).map(small);
            (
                subject.title(),
                watching.board(reel),
                column([body(caption(reel))]).children(guidance).gap(2.0),
            )
        }
    };
    let tools = [
        labelled_icon(Art::Play, text!("play"), GoTo(Screen::Play)),
        labelled_icon(Art::Edit, text!("edit"), GoTo(Screen::Edit)),
        keys_button(),
    ];
    let words = caption_strip(words);
    let controls = column([
        super::scrub::scrub_bar(
            now(&watching.stage),
            watching
                .surveyor
                .survey()
                .map_or(0, |summary| summary.last_second()),
        ),
        watching.transport(),
    ])
    .gap(4.0);
    views.show(
        Layer::Screen,
        page(back_button(Back), title, tools, [middle, words, controls]),
    );
}

impl Watching<'_, '_> {
    fn board(&self, reel: &RunPlayer) -> Element {
        let Some(run) = reel.run() else {
            return row([body(text!("loading"))]).centred().grow();
        };
        let game = run.scenario().game();
        let mut side = panel([figure(
            text!("time"),
            text!("seconds", seconds = run.second()),
        )])
        .children(creature_figures(run));
        if game == Game::Shark {
            side = side.children([
                figure(text!("eaten"), run.shark().map_or(0, |shark| shark.eaten())),
                divider(),
                legend(),
            ]);
        } else if run.setup().moves().is_none() {
            let spare = self.room.size().y - if game == Game::Reef { 540.0 } else { 450.0 };
            let spare = spare - 24.0 * run.scenario().rules().changed(Game::Snake).count() as f32;
            side = side.children([
                divider(),
                script(run, (spare / 24.0).clamp(1.0, 12.0) as usize),
            ]);
        }
        let side = side
            .children([Element::spacer(), self.details(), divider(), self.answer(0)])
            .gap(6.0);
        row([
            Element::slot(Slot::Board(0)).grow(),
            side.width(SIDE_PANEL).clipped(),
        ])
        .stretched()
        .grow()
    }

    fn details(&self) -> Element {
        let hovered = self
            .slots
            .pointer()
            .and_then(|at| self.viewport.cell_at(at));
        let details =
            hovered.and_then(|(index, at)| cell_details(self.stage.reels.get(index)?, at));
        details.map_or_else(
            || small(text!("point-at-cell")),
            |details| Element::words(details, 14.0),
        )
    }

    fn answer(&self, index: usize) -> Element {
        let value = match self
            .surveyor
            .survey()
            .map(|survey| survey.outcome(index).and_then(|outcome| outcome.answer()))
        {
            None => "…".into(),
            Some(answer) => answer.map_or_else(|| text!("no-answer"), Phrase::from),
        };
        figure(text!("answer"), value).paint(ThemeColour::Accent)
    }

    fn side_by_side(&self) -> Element {
        let half = |(index, reel): (usize, &RunPlayer)| {
            let (name, paint) = if index == 0 {
                (text!("right-run"), ThemeColour::Good)
            } else {
                (text!("mistaken-run"), ThemeColour::Bad)
            };
            let state = reel
                .run()
                .map_or_else(|| text!("loading"), trace::creatures);
            let facts = [
                row([body(name).paint(paint), small(state).one_line()]),
                Element::words(caption(reel), 14.0),
            ];
            column([
                panel(facts)
                    .gap(2.0)
                    .padding(12.0, 8.0)
                    .height(92.0)
                    .clipped(),
                Element::slot(Slot::Board(index)).grow(),
            ])
            .grow()
        };
        row(self.stage.reels.iter().enumerate().map(half))
            .stretched()
            .grow()
    }

    fn transport(&self) -> Element {
        let (art, tip) = if self.playback.is_playing(&self.stage) {
            (Art::Pause, text!("pause"))
        } else {
            (Art::Play, text!("resume"))
        };
        let last = self
            .surveyor
            .survey()
            .map_or("…".into(), |survey| survey.last_second().to_string());
        let is_seeking = !self.stage.reels.iter().all(RunPlayer::is_settled);
        let clock = if is_seeking {
            text!("seeking")
        } else {
            format!("{} / {last}", now(&self.stage)).into()
        };
        row([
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
            row([Element::words(clock, 15.0).one_line()])
                .padding(6.0, 0.0)
                .grow()
                .clipped(),
            stepper(self.playback.speed(), 76.0, PlaybackCommand::Speed).padding(10.0, 0.0),
        ])
        .children(
            self.has_search().then(|| {
                button("BFS".into(), PlaybackCommand::ToggleWaves).tip(text!("key-waves"))
            }),
        )
        .children(zoom_buttons())
        .gap(4.0)
    }

    fn has_search(&self) -> bool {
        self.stage.marks.path && self.stage.run().is_some_and(|run| run.shark().is_some())
    }
}
