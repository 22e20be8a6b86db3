//! Playing, and working the menus, with a gamepad.

use bevy::{
    input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
    prelude::*,
};

use super::{
    harness::Player,
    playing::{BEATABLE, playing},
};
use crate::{
    game::runs::Marks,
    scenario::{Direction, Pos},
};

fn press_pad(player: &mut Player, buttons: &[GamepadButton]) {
    let pad = player.app.world_mut().spawn(Gamepad::default()).id();
    for (&button, value) in buttons
        .iter()
        .flat_map(|button| [(button, 1.0), (button, 0.0)])
    {
        player
            .app
            .world_mut()
            .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
        player.rest();
    }
}

#[test]
fn a_gamepad_steers() {
    let mut player = playing(BEATABLE);
    press_pad(&mut player, &[GamepadButton::DPadDown]);
    assert_eq!(player.head(), Pos::new(3, 2));
}

#[test]
fn a_gamepad_works_the_menus_and_has_shortcuts_of_its_own() {
    use GamepadButton::*;
    let mut player = Player::at_menu();
    press_pad(
        &mut player,
        &[South, DPadRight, DPadRight, West, North, North],
    );
    assert_eq!(
        (player.run().second(), player.of_run::<Marks>(0).hint),
        (1, Some(Direction::Right))
    );
    press_pad(&mut player, &[Start, DPadRight, South]);
    assert_eq!(player.run().second(), 0);
}
