//! Keeps a browser's history and address in step with the game.

use bevy::prelude::*;

use super::{
    history::{GoBackTo, Navigation},
    sharing::open_code,
};
use crate::{
    game::{
        open_scenario::OpenScenario,
        platform::page::{Address, LinkFollowed, WentBack},
        states::FrameSystems,
    },
    share::Shared,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>()
        .add_observer(follow_link)
        .add_observer(go_back)
        .add_systems(Update, show_address.in_set(FrameSystems::Follow));
}

#[derive(Resource, Default)]
struct Browser {
    /// The last sound link that was followed: its code, and what that holds.
    link: Option<(String, Shared)>,
    /// `None` once the browser has moved by itself.
    shown: Option<Address>,
}

fn follow_link(link: On<LinkFollowed>, mut browser: ResMut<Browser>, mut commands: Commands) {
    if let Ok(shared) = Shared::decode(&link.0) {
        browser.link = Some((link.0.clone(), shared));
    }
    browser.shown = None;
    commands.queue(open_code(&link.0));
}

fn go_back(went: On<WentBack>, mut browser: ResMut<Browser>, mut commands: Commands) {
    browser.shown = None;
    commands.trigger(GoBackTo(went.0));
}

fn show_address(
    navigation: Res<Navigation>,
    open: Option<Single<&OpenScenario>>,
    mut browser: ResMut<Browser>,
    mut commands: Commands,
) {
    let is_open = |(_, shared): &&(String, Shared)| match shared {
        Shared::Moment(share) => open
            .as_ref()
            .is_some_and(|open| open.was_opened_as(&share.scenario)),
        Shared::Pack(pack, _) => navigation.pack().is_some_and(|open| *open.pack == *pack),
    };
    let address = Address {
        depth: navigation.depth(),
        code: browser
            .link
            .as_ref()
            .filter(is_open)
            .map(|(code, _)| code.clone()),
    };
    if browser.shown.replace(address.clone()).as_ref() != Some(&address) {
        commands.trigger(address);
    }
}
