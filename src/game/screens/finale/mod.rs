//! The end of the campaign.

use bevy::prelude::*;

use crate::{
    game::{
        assets::{Art, Palette, ThemeColour},
        board::Viewport,
        campaign::CampaignProgress,
        navigation::{Destination, GoTo, PlayDailyReef},
        platform::{Jobs, clock::Day},
        runs::{RunPlayer, Scenery, visible_run},
        states::{FrameSystems, Screen},
        ui::{
            Element, Layer, Slot, UiSize, Views, column, row,
            widgets::{body, labelled_icon, panel, small, star},
        },
    },
    run::RunSetup,
    scenario::{Direction, Scenario},
    support::text::text,
};

/// One move shuts the shark in, and the fish cheer.
const SCENE: &str = "game = 'reef'
board = '''
. . # . 1 . . . 2 .
S . . . . . > . . 1
. . . . . . . . 3 .
. . # 1 . 2 . 1 . .
'''
body = '<<<<v>>>'
rules.starve = 1";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Finale), spawn_scene)
        .add_systems(
            Update,
            view.in_set(FrameSystems::View)
                .run_if(in_state(Screen::Finale)),
        );
}

fn spawn_scene(jobs: Res<Jobs>, mut commands: Commands) {
    let reef = Scenario::parse(SCENE).expect("a test shows the ending");
    let player = RunPlayer::new(RunSetup::piloted(&reef, vec![Direction::Right]), 1, &jobs);
    let scenery = Scenery {
        palette: Palette::SHALLOWS,
        has_ground: true,
    };
    commands.spawn((
        visible_run(Screen::Finale, 0, player, default()),
        scenery,
        Viewport::default(),
    ));
}

fn view(campaign_progress: CampaignProgress, ui_size: UiSize, mut views: ResMut<Views>) {
    let (stars, width) = (
        campaign_progress.stars(None),
        (ui_size.size().x - 30.0).min(640.0),
    );
    let total = row([
        star(34.0).landing_after(0.8),
        Element::words(stars, 26.0)
            .one_line()
            .paint(ThemeColour::Accent),
    ]);
    let story = panel([
        body(text!("finale-story")).centred(),
        total.centred(),
        small(if stars.is_complete() {
            text!("finale-complete")
        } else {
            text!("finale-more")
        })
        .centred(),
        row([
            labelled_icon(Art::Map, text!("to-map"), GoTo(Destination::Map)).bright_if(true),
            labelled_icon(Art::Calendar, text!("daily"), PlayDailyReef(Day::today())),
        ])
        .centred(),
    ]);
    let screen = column([
        Element::words(text!("finale-title"), 38.0).centred(),
        Element::slot(Slot::Backdrop)
            .grow()
            .with(|node| (node.width, node.max_height) = (px(width), px(width / 2.0))),
        story.gap(10.0).padding(22.0, 12.0).width(width),
    ]);
    views.show(Layer::Screen, screen.padding(0.0, 8.0).centred().grow());
}
