//! The settings screen.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    game::{
        assets::{ActiveLanguage, Palette},
        board::{DrawSystems, Seabed},
        input::key_label,
        navigation::{AskForPath, BackUp, back_button},
        platform::can_fill_screen,
        states::{FrameSystems, Screen},
        store::{ChangeSetting, Control, Settings, Store},
        ui::{
            Dialog, Element, Layer, OpenDialog, UiSize, Views, row,
            widgets::{body, button, divider, page, panel, small, stepper},
        },
        window::Layout,
    },
    support::{
        Named,
        text::{Language, Phrase, text},
    },
};

const INTERFACE_SIZES: RangeInclusive<i32> = 80..=150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Settings)),
    )
    .add_systems(
        PostUpdate,
        (|mut seabed: Seabed| seabed.draw_behind_menu(Palette::BLUE_WATER, 760.0))
            .in_set(DrawSystems::Draw)
            .run_if(in_state(Screen::Settings)),
    );
}

fn ask_for_key(control: Control) -> OpenDialog {
    let dialog = Dialog::key_capture(Phrase::of("control", control.name()), move |key| {
        ChangeSetting::Key(control, key)
    });
    OpenDialog(
        dialog
            .part(body(text!("press-a-key")))
            .dismiss(text!("cancel")),
    )
}

fn view(
    settings: Res<Store<Settings>>,
    active: Res<ActiveLanguage>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let line = |name: Phrase, control: Element| row([body(name).grow(), control]).height(36.0);
    let switch = |on: bool, set: fn(bool) -> ChangeSetting| {
        button(if on { text!("on") } else { text!("off") }, set(!on))
            .width(84.0)
            .bright_if(on)
    };
    let percent = |value: u8, range: RangeInclusive<i32>, set: fn(u8) -> ChangeSetting| {
        stepper(format!("{value}%").into(), 64.0, move |by| {
            set((i32::from(value) + 10 * by).clamp(*range.start(), *range.end()) as u8)
        })
    };
    let language = |language: Language| {
        button(
            language.own_name().into(),
            ChangeSetting::Language(language),
        )
        .bright_if(language == **active)
        .default_if(language == **active)
    };
    let general = panel([line(text!("language"), row(Language::ALL.map(language)))])
        .children(cfg!(has_sound).then(|| {
            line(
                text!("volume"),
                percent(settings.volume, 0..=100, ChangeSetting::Volume),
            )
        }))
        .children([
            line(
                text!("interface-size"),
                percent(
                    settings.interface_size,
                    INTERFACE_SIZES,
                    ChangeSetting::InterfaceSize,
                ),
            ),
            line(
                text!("reduced-motion"),
                switch(settings.reduced_motion, ChangeSetting::ReducedMotion),
            ),
            line(
                text!("high-contrast"),
                switch(settings.high_contrast, ChangeSetting::HighContrast),
            ),
        ])
        .children(can_fill_screen().then(|| {
            line(
                text!("full-screen"),
                switch(settings.full_screen, ChangeSetting::FullScreen),
            )
        }))
        .children([
            divider(),
            line(
                text!("backup"),
                row([
                    button(text!("back-up"), BackUp),
                    button(text!("restore-backup"), AskForPath),
                ]),
            ),
            small(text!("backup-about")),
        ]);
    let binding = |&control: &Control| {
        line(
            Phrase::of("control", control.name()),
            button(
                key_label(settings.key(control)).into(),
                ask_for_key(control),
            )
            .width(120.0),
        )
    };
    let keys = panel(Control::ALL.iter().map(binding)).children([row([
        small(text!("arrows-always")).grow(),
        button(text!("reset-keys"), ChangeSetting::ResetKeys),
    ])]);
    let general = general.gap(12.0).scrolling();
    let panels = match ui_size.layout() {
        Layout::Wide => row([general.width(400.0), keys.scrolling().width(350.0)])
            .with(|node| node.max_height = Val::Percent(100.0))
            .gap(14.0)
            .stretched(),
        // A phone has no keys to bind.
        Layout::Portrait => general.grow(),
    };
    let middle = row([panels]).centred().grow();
    views.show(
        Layer::Screen,
        page(
            ui_size.layout(),
            back_button(),
            text!("settings"),
            [],
            [middle],
        ),
    );
}
