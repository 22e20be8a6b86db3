//! The rule `stamina`, which limits a lone shark's moves from one meal to the next.

use bevy::prelude::*;

use crate::{
    scenario::Ending,
    sim::{ActiveRules, Shark, Status, Tick, TickEvent, TickSystems, shark},
};

pub(in crate::sim) fn plugin(app: &mut App) {
    app.add_observer(give_stamina)
        .add_systems(Tick, tire.in_set(TickSystems::SharkEat).after(shark::eat));
}

#[derive(Component)]
pub(crate) struct Stamina {
    full: u32,
    left: u32,
}

impl Stamina {
    #[cfg(not(checker_page))]
    pub(crate) fn full(&self) -> u32 {
        self.full
    }

    /// The moves within which the next meal must come.
    #[cfg(not(checker_page))]
    pub(crate) fn left(&self) -> u32 {
        self.left
    }
}

fn give_stamina(add: On<Add, shark::Alone>, rules: Res<ActiveRules>, mut commands: Commands) {
    if let Some(full) = rules.stamina {
        commands
            .entity(add.entity)
            .insert(Stamina { full, left: full });
    }
}

fn tire(shark: Single<(&Shark, &mut Stamina)>, mut status: ResMut<Status>) {
    let (shark, mut stamina) = shark.into_inner();
    if shark.last_step().is_none() {
        return;
    }
    let is_meal = |event: &TickEvent| matches!(event, TickEvent::AteFish { .. });
    stamina.left = if status.events().iter().any(is_meal) {
        stamina.full
    } else {
        stamina.left - 1
    };
    if stamina.left == 0 {
        status.end(Ending::Exhausted);
    }
}
