//! The elements that the screens share.

use bevy::ui::{AlignItems, UiRect, Val, percent, px};

use super::{
    element::{Element, column, row},
    slots::Slot,
};
use crate::{
    game::{
        action::Action,
        assets::{Art, ThemeColour},
        window::Layout,
    },
    support::text::{Phrase, text},
};

const BUTTON_HEIGHT: f32 = 36.0;
/// The width of the panel beside a board.
pub(in crate::game) const SIDE_PANEL: f32 = 236.0;

pub(in crate::game) fn heading(text: impl Into<Phrase>) -> Element {
    Element::words(text, 22.0)
}

pub(in crate::game) fn body(text: impl Into<Phrase>) -> Element {
    Element::words(text, 16.0)
}

pub(in crate::game) fn small(text: impl Into<Phrase>) -> Element {
    Element::words(text, 14.0).paint(ThemeColour::Faint)
}

pub(in crate::game) fn code(text: &str) -> Element {
    Element::words(text, 14.0)
        .fixed_width()
        .paint(ThemeColour::Accent)
}

/// Some words, and the line of code that they are about.
pub(in crate::game) fn quoted_line(words: Phrase, line: &str) -> Element {
    row([
        Element::words(Phrase::join([words, ":".into()], ""), 15.0),
        code(line),
    ])
    .wrapping()
    .with(|node| node.row_gap = px(2))
}

fn button_of(children: impl IntoIterator<Item = Element>, action: impl Into<Action>) -> Element {
    row(children)
        .gap(6.0)
        .centred()
        .height(BUTTON_HEIGHT)
        .padding(12.0, 0.0)
        .on_press(action)
}

pub(in crate::game) fn button(label: Phrase, action: impl Into<Action>) -> Element {
    button_of([Element::words(label, 15.0).one_line()], action)
}

pub(in crate::game) fn labelled_icon(
    art: Art,
    label: Phrase,
    action: impl Into<Action>,
) -> Element {
    button_of(
        [
            Element::picture(art, 20.0),
            Element::words(label, 15.0).one_line(),
        ],
        action,
    )
}

pub(in crate::game) fn icon_button(art: Art, tip: Phrase, action: impl Into<Action>) -> Element {
    button_of([Element::picture(art, 22.0)], action)
        .padding(0.0, 0.0)
        .width(BUTTON_HEIGHT)
        .tip(tip)
}

/// A value between a button that lowers it and one that raises it.
pub(in crate::game) fn stepper<A: Into<Action>>(
    value: Phrase,
    width: f32,
    step: impl Fn(i32) -> A,
) -> Element {
    let side = |art, name, by| {
        row([Element::picture(art, 16.0)])
            .centred()
            .size(30.0, 30.0)
            .on_press(step(by))
            .named(name)
    };
    row([
        side(Art::Minus, text!("less"), -1),
        row([Element::words(value, 15.0).one_line()])
            .centred()
            .width(width),
        side(Art::Plus, text!("more"), 1),
    ])
    .gap(0.0)
}

pub(in crate::game) fn panel(children: impl IntoIterator<Item = Element>) -> Element {
    column(children)
        .fill(ThemeColour::Panel)
        .padding(14.0, 12.0)
}

/// The words beneath a board. Its height is fixed, so that the board does not jump as they change.
pub(in crate::game) fn caption_strip(layout: Layout, words: Element) -> Element {
    // Automatic margins centre the words, but keep their start in sight if they overflow.
    panel([words.with(|node| node.margin = UiRect::vertical(Val::Auto))])
        .padding(14.0, 0.0)
        .height(match layout {
            Layout::Wide => 64.0,
            Layout::Portrait => 88.0,
        })
        .clipped()
}

/// The figures of a run beneath its board, two to a line.
pub(in crate::game) fn figures_strip(figures: impl IntoIterator<Item = Element>) -> Element {
    panel(figures)
        .in_columns(2)
        .padding(14.0, 8.0)
        .gap(2.0)
        .with(|node| node.column_gap = px(20))
}

/// A name on the left and its value on the right.
pub(in crate::game) fn entry(name: Phrase, value: Element) -> Element {
    row([small(name).grow(), value]).with(|node| node.flex_shrink = 0.0)
}

pub(in crate::game) fn figure(name: Phrase, value: impl Into<Phrase>) -> Element {
    entry(name, Element::words(value, 18.0).one_line())
}

pub(in crate::game) fn divider() -> Element {
    Element::default().height(1.0).fill(ThemeColour::Button)
}

/// `done` is from 0 to 1.
pub(in crate::game) fn progress_bar(done: f32) -> Element {
    let filled = Element::default()
        .fill(ThemeColour::Accent)
        .with(|node| node.width = percent(100.0 * done.clamp(0.0, 1.0)));
    Element::default()
        .children([filled])
        .fill(ThemeColour::Button)
        .height(10.0)
}

/// `filled` pictures out of `total`.
pub(in crate::game) fn pips(art: Art, size: f32, filled: u32, total: u32) -> Element {
    let pip = |index| {
        Element::picture(art, size).paint(if index < filled {
            ThemeColour::Accent
        } else {
            ThemeColour::ButtonHover
        })
    };
    row((0..total).map(pip)).gap(size / 5.0)
}

/// A picture and a few words on a small panel of their own.
pub(in crate::game) fn chip(picture: Element, words: impl Into<Phrase>) -> Element {
    row([picture, Element::words(words, 15.0).one_line()])
        .gap(6.0)
        .padding(10.0, 0.0)
        .height(BUTTON_HEIGHT)
        .fill(ThemeColour::Panel)
        .with(|node| node.flex_shrink = 0.0)
}

pub(in crate::game) fn star(size: f32) -> Element {
    Element::picture(Art::Star, size).paint(ThemeColour::Accent)
}

/// A whole screen: a bar with the way back, a title and `tools`, and `parts` beneath. In portrait the
/// tools get a row of their own.
pub(in crate::game) fn page(
    layout: Layout,
    back: Element,
    title: Phrase,
    tools: impl IntoIterator<Item = Element>,
    parts: impl IntoIterator<Item = Element>,
) -> Element {
    let title = Element::slot(Slot::Title)
        .children([heading(title).one_line()])
        .grow()
        .clipped();
    let title = title
        .with(|node| (node.height, node.align_items) = (px(BUTTON_HEIGHT), AlignItems::Center));
    let bar = row([back, title]).height(BUTTON_HEIGHT);
    let page = match layout {
        Layout::Wide => column([bar.children(tools)]).gap(10.0),
        Layout::Portrait => column([
            bar,
            row(tools)
                .gap(6.0)
                .wrapping()
                .with(|node| node.flex_shrink = 0.0),
        ]),
    };
    page.children(parts).padding(14.0, 12.0).grow()
}
