//! Where the player is, and the way back. Only this module changes the [`Screen`].

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    destination::{CaseList, Destination},
    lists::BoardList,
    packs::OpenPack,
};
use crate::{
    game::{
        assets::Art,
        campaign::Level,
        open_scenario::{AfterSaving, CloseScenario, OpenScenario},
        platform::Awake,
        states::Screen,
        ui::{Element, widgets::icon_button},
    },
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigation>()
        .add_observer(go_to)
        .add_observer(go_back)
        .add_observer(go_back_to)
        .add_observer(leave_board)
        .add_observer(show_scenario)
        .add_observer(play_level)
        .add_observer(arrive)
        .add_observer(select_entry)
        .add_observer(replace_pack)
        .add_observer(update_destination);
}

#[derive(Event, Clone)]
pub(in crate::game) struct GoTo(pub(in crate::game) Destination);

#[derive(Event, Clone)]
pub(in crate::game) struct GoBack;

/// Goes back to this [depth](Navigation::depth).
#[derive(Event, Clone)]
pub(super) struct GoBackTo(pub(super) usize);

/// Goes back to the list or the menu that the board was opened from.
#[derive(Event, Clone)]
pub(in crate::game) struct LeaveBoard;

/// Opens a scenario in place of the open one. A file of several cases has its list shown first.
#[derive(Event, Clone)]
pub(in crate::game) struct ShowScenario {
    pub(in crate::game) scenario: OpenScenario,
    pub(in crate::game) destination: Destination,
}

/// Opens a level, with its chapter and the map as the way back.
#[derive(Event, Clone)]
pub(in crate::game) struct PlayLevel(pub(in crate::game) Level);

/// Marks the player's place in the list that is shown, or that the board was opened from.
#[derive(Event, Clone)]
pub(in crate::game) struct SelectEntry(pub(in crate::game) usize);

/// Changes what the present screen will show when the player comes back to it.
#[derive(Event, Clone)]
pub(in crate::game) struct UpdateDestination(pub(in crate::game) Destination);

/// The pack that is shown, or that the board was opened from, has been read again.
#[derive(Event, Clone)]
pub(super) struct ReplacePack(pub(super) OpenPack);

/// Changes the screen, once any question about unsaved work has been answered.
#[derive(Event, Clone)]
struct Arrive {
    trail: Vec<Destination>,
    opens: Option<OpenScenario>,
}

pub(in crate::game) fn back_button() -> Element {
    icon_button(Art::Back, text!("back"), GoBack)
}

#[derive(Resource)]
pub(in crate::game) struct Navigation {
    /// The way here from the menu, which is not in it. No kind of destination is in it twice.
    trail: Vec<Destination>,
    /// The destination that was left for this one.
    last_left: Destination,
    /// The player's place in each list. `None` stands for the list of cases.
    selected: HashMap<Option<BoardList>, usize>,
    /// Whether the last board to be opened was the selected one of a pack.
    is_board_of_pack: bool,
}

impl Default for Navigation {
    fn default() -> Self {
        Self {
            trail: Vec::new(),
            last_left: Destination::Menu,
            selected: HashMap::new(),
            is_board_of_pack: false,
        }
    }
}

impl Navigation {
    pub(in crate::game) fn current(&self) -> &Destination {
        self.trail.last().unwrap_or(&Destination::Menu)
    }

    /// How often [`GoBack`] is needed to reach the menu.
    pub(super) fn depth(&self) -> usize {
        self.trail.len()
    }

    /// Where [`GoBack`] leads.
    pub(in crate::game) fn previous(&self) -> &Destination {
        self.trail.iter().nth_back(1).unwrap_or(&Destination::Menu)
    }

    pub(in crate::game) fn last_left(&self) -> &Destination {
        &self.last_left
    }

    /// The list that is shown, or that the board was opened from, unless that is a list of cases.
    pub(in crate::game) fn list(&self) -> Option<BoardList> {
        match self.off_board().last() {
            Some(&Destination::List(list)) => Some(list),
            _ => None,
        }
    }

    /// The pack that is shown, or that the board was opened from.
    pub(in crate::game) fn pack(&self) -> Option<&OpenPack> {
        match self.off_board().last() {
            Some(Destination::Pack(pack))
                if self.is_board_of_pack || !self.current().screen().has_board() =>
            {
                Some(pack)
            }
            _ => None,
        }
    }

    pub(in crate::game) fn selected_entry(&self) -> usize {
        let in_list = || self.selected.get(&self.list()).copied().unwrap_or(0);
        self.pack().map_or_else(in_list, |pack| pack.selected)
    }

    /// The part of the trail that comes before the open board.
    fn off_board(&self) -> &[Destination] {
        &self.trail[..self
            .trail
            .partition_point(|destination| !destination.screen().has_board())]
    }
}

fn with_last(trail: &[Destination], last: Destination) -> Vec<Destination> {
    let others = trail
        .iter()
        .filter(|other| !other.is_same_kind(&last))
        .cloned();
    others.chain([last.clone()]).collect()
}

impl Arrive {
    fn closes_board(&self) -> bool {
        self.opens.is_some()
            || !self
                .trail
                .last()
                .is_some_and(|last| last.screen().has_board())
    }

    fn request(self, commands: &mut Commands) {
        if self.closes_board() {
            commands.trigger(AfterSaving(self.into()))
        } else {
            commands.trigger(self)
        }
    }
}

fn go_to(go: On<GoTo>, navigation: Res<Navigation>, mut commands: Commands) {
    let trail = match go.0 {
        Destination::Map => vec![Destination::Map],
        Destination::Finale => vec![Destination::Map, Destination::Finale],
        _ if go.0.screen().has_board() => with_last(&navigation.trail, go.0.clone()),
        _ => with_last(navigation.off_board(), go.0.clone()),
    };
    Arrive { trail, opens: None }.request(&mut commands);
}

fn go_back(_: On<GoBack>, navigation: Res<Navigation>, mut commands: Commands) {
    commands.trigger(GoBackTo(navigation.depth().saturating_sub(1)));
}

fn leave_board(_: On<LeaveBoard>, navigation: Res<Navigation>, mut commands: Commands) {
    commands.trigger(GoBackTo(navigation.off_board().len()));
}

fn go_back_to(depth: On<GoBackTo>, navigation: Res<Navigation>, mut commands: Commands) {
    if depth.0 < navigation.depth() {
        Arrive {
            trail: navigation.trail[..depth.0].to_vec(),
            opens: None,
        }
        .request(&mut commands);
    }
}

fn show_scenario(show: On<ShowScenario>, navigation: Res<Navigation>, mut commands: Commands) {
    let ShowScenario {
        scenario,
        destination,
    } = show.clone();
    let mut trail = navigation.off_board().to_vec();
    trail.retain(|earlier| !matches!(earlier, Destination::Cases(_)));
    if let Some(contents) = scenario.file_of_cases().cloned() {
        trail.push(Destination::Cases(CaseList {
            source: scenario.source().cloned(),
            contents,
            then: destination.clone().into(),
        }));
    }
    trail.extend(scenario.case().map(|_| destination));
    Arrive {
        trail,
        opens: Some(scenario),
    }
    .request(&mut commands);
}

fn play_level(play: On<PlayLevel>, mut navigation: ResMut<Navigation>, mut commands: Commands) {
    let list = BoardList::Levels(play.0.chapter().id());
    navigation.selected.insert(Some(list), play.0.index());
    Arrive {
        trail: vec![Destination::Map, Destination::List(list), Destination::PLAY],
        opens: Some(play.0.opened()),
    }
    .request(&mut commands);
}

fn arrive(
    arrive: On<Arrive>,
    mut navigation: ResMut<Navigation>,
    mut screen: ResMut<NextState<Screen>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if arrive.closes_board() {
        commands.trigger(CloseScenario);
    }
    if let Some(scenario) = &arrive.opens {
        navigation.is_board_of_pack = arrive.trail.iter().any(|earlier| {
            matches!(earlier, Destination::Pack(open) if open.pack.boards().get(open.selected) == Some(scenario.scenario()))
        });
        navigation
            .selected
            .insert(None, scenario.case().unwrap_or(0));
        if scenario.case().is_some() {
            commands.spawn(scenario.clone());
        }
    }
    navigation.last_left = navigation.current().clone();
    navigation.trail.clone_from(&arrive.trail);
    // Even the same screen is left and entered again, so that nothing of it stays.
    screen.set(navigation.current().screen());
    awake.keep();
}

fn select_entry(select: On<SelectEntry>, mut navigation: ResMut<Navigation>) {
    let (list, off_board) = (navigation.list(), navigation.off_board().len());
    match navigation.trail[..off_board].last_mut() {
        Some(Destination::Pack(pack)) => pack.selected = select.0,
        _ => _ = navigation.selected.insert(list, select.0),
    }
}

fn replace_pack(replace: On<ReplacePack>, mut navigation: ResMut<Navigation>) {
    for destination in &mut navigation.trail {
        if let Destination::Pack(pack) = destination {
            *pack = replace.0.clone();
        }
    }
}

fn update_destination(update: On<UpdateDestination>, mut navigation: ResMut<Navigation>) {
    if let Some(current) = navigation
        .trail
        .last_mut()
        .filter(|current| current.screen() == update.0.screen())
    {
        *current = update.0.clone();
    }
}
