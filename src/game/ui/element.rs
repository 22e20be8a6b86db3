//! A plain description of a piece of interface.

use bevy::prelude::*;

use super::Action;
use crate::{
    game::assets::{Art, ThemeColour},
    text::Phrase,
};

#[derive(Clone, Default)]
pub(in crate::game) struct Element {
    pub(super) appearance: Appearance,
    pub(super) action: Option<Action>,
    pub(super) children: Vec<Element>,
}

/// Everything about an element that can be compared from one frame to the next.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Appearance {
    pub(super) node: Node,
    pub(super) fill: Option<ThemeColour>,
    pub(super) edge: Option<ThemeColour>,
    pub(super) content: Content,
    pub(super) slot: Option<Slot>,
    pub(super) style: ButtonStyle,
    pub(super) tip: Option<Phrase>,
    /// Whether the keyboard's focus starts here.
    pub(super) is_default: bool,
    /// Whether the size keeps its fraction of a pixel.
    pub(super) is_unrounded: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Words {
        text: Phrase,
        size: f32,
        paint: ThemeColour,
        justify: Justify,
        wraps: bool,
    },
    Picture {
        art: Art,
        size: f32,
        paint: ThemeColour,
    },
    /// A line to type in, with its first contents.
    Field(String),
}

/// How a button is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game) enum ButtonStyle {
    #[default]
    Plain,
    /// The main choice, or the chosen one of several.
    Bright,
    /// Only an outline, so that a board drawn beneath shows through.
    Card,
}

/// A gap in the interface that sprites are drawn into.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Slot {
    /// The stage's run of this index.
    Board(usize),
    /// The gallery's entry of this index.
    Preview(usize),
    ScrubBar,
}

pub(in crate::game) fn row(children: impl IntoIterator<Item = Element>) -> Element {
    Element::default()
        .children(children)
        .gap(8.0)
        .with(|node| node.align_items = AlignItems::Center)
}

pub(in crate::game) fn column(children: impl IntoIterator<Item = Element>) -> Element {
    Element::default()
        .children(children)
        .gap(8.0)
        .with(|node| node.flex_direction = FlexDirection::Column)
}

impl Element {
    pub(in crate::game) fn words(text: impl Into<Phrase>, size: f32) -> Self {
        Self::holding(Content::Words {
            text: text.into(),
            size,
            paint: ThemeColour::Text,
            justify: Justify::Left,
            wraps: true,
        })
    }

    pub(in crate::game) fn picture(art: Art, size: f32) -> Self {
        Self::holding(Content::Picture {
            art,
            size,
            paint: ThemeColour::Text,
        })
        .size(size, size)
    }

    pub(super) fn holding(content: Content) -> Self {
        Self {
            appearance: Appearance {
                content,
                ..default()
            },
            ..default()
        }
    }

    pub(in crate::game) fn slot(slot: Slot) -> Self {
        Self {
            appearance: Appearance {
                slot: Some(slot),
                ..default()
            },
            ..default()
        }
    }

    /// Empty room that pushes its neighbours apart.
    pub(in crate::game) fn spacer() -> Self {
        Self::default().grow()
    }

    pub(in crate::game) fn with(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.appearance.node);
        self
    }

    pub(in crate::game) fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(in crate::game) fn gap(self, gap: f32) -> Self {
        self.with(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub(in crate::game) fn padding(self, across: f32, down: f32) -> Self {
        self.with(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(in crate::game) fn width(self, width: f32) -> Self {
        self.with(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub(in crate::game) fn height(self, height: f32) -> Self {
        self.with(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    pub(in crate::game) fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Takes an equal share of the room that is left, however large or small its contents.
    pub(in crate::game) fn grow(mut self) -> Self {
        // Text takes a minimum width for its width, so a box around it grows in its place.
        if matches!(
            self.appearance.content,
            Content::Words { .. } | Content::Field(_)
        ) {
            // A share is rarely whole pixels. Rounded down, it could wrap a word that was measured to fit.
            self.appearance.is_unrounded = true;
            return column([self]).grow();
        }
        self.with(|node| {
            (
                node.flex_grow,
                node.flex_basis,
                node.min_width,
                node.min_height,
            ) = (1.0, px(0), px(0), px(0))
        })
    }

    pub(in crate::game) fn clipped(self) -> Self {
        self.with(|node| node.overflow = Overflow::clip())
    }

    pub(in crate::game) fn stretched(self) -> Self {
        self.with(|node| node.align_items = AlignItems::Stretch)
    }

    pub(in crate::game) fn wrapping(self) -> Self {
        self.with(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Centres an element's children, or its lines of text.
    pub(in crate::game) fn centred(mut self) -> Self {
        if let Content::Words { justify, .. } = &mut self.appearance.content {
            *justify = Justify::Center;
        }
        self.with(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    pub(in crate::game) fn one_line(mut self) -> Self {
        if let Content::Words { wraps, .. } = &mut self.appearance.content {
            *wraps = false;
        }
        self
    }

    pub(in crate::game) fn fill(mut self, paint: ThemeColour) -> Self {
        self.appearance.fill = Some(paint);
        self.with(|node| node.border_radius = BorderRadius::all(px(10)))
    }

    pub(in crate::game) fn edge(mut self, paint: ThemeColour) -> Self {
        self.appearance.edge = Some(paint);
        self.with(|node| node.border = UiRect::all(px(2)))
    }

    /// Colours the words and white pictures in this element and below it.
    pub(in crate::game) fn paint(mut self, new: ThemeColour) -> Self {
        if let Content::Words { paint, .. } | Content::Picture { paint, .. } =
            &mut self.appearance.content
        {
            *paint = new;
        }
        self.children = self
            .children
            .into_iter()
            .map(|child| child.paint(new))
            .collect();
        self
    }

    /// Makes the element a button.
    pub(in crate::game) fn on_press(self, action: impl Into<Action>) -> Self {
        Self {
            action: Some(action.into()),
            ..self
        }
        .with(|node| node.border_radius = BorderRadius::all(px(8)))
    }

    pub(in crate::game) fn style(mut self, style: ButtonStyle) -> Self {
        self.appearance.style = style;
        if style == ButtonStyle::Bright {
            self.paint(ThemeColour::Ink)
        } else {
            self
        }
    }

    pub(in crate::game) fn bright_if(self, chosen: bool) -> Self {
        if chosen {
            self.style(ButtonStyle::Bright)
        } else {
            self
        }
    }

    pub(in crate::game) fn tip(mut self, tip: Phrase) -> Self {
        self.appearance.tip = Some(tip);
        self
    }

    pub(in crate::game) fn default_if(mut self, is_default: bool) -> Self {
        self.appearance.is_default = is_default;
        self
    }
}
