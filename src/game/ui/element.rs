//! A plain description of a piece of interface.

use std::{
    hash::{BuildHasher, Hash},
    sync::Arc,
};

use bevy::{platform::hash::FixedHasher, prelude::*};

use super::slots::Slot;
use crate::{
    game::{
        action::Action,
        assets::{Art, ThemeColour},
    },
    support::text::Phrase,
};

#[derive(Clone, Default)]
pub(in crate::game) struct Element {
    pub(super) key: Option<ElementKey>,
    pub(super) appearance: Appearance,
    pub(super) action: Option<WidgetAction>,
    pub(super) children: Vec<Element>,
}

/// Tells an element from its siblings from one frame to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ElementKey(u64);

/// What a widget does when it is used.
#[derive(Component, Clone)]
pub(super) enum WidgetAction {
    Activate(Action),
    Slide(Arc<dyn Fn(f32) -> Action + Send + Sync>),
}

/// Everything about an element that can be compared from one frame to the next.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Appearance {
    pub(super) node: Node,
    pub(super) fill: Option<ThemeColour>,
    pub(super) edge: Option<ThemeColour>,
    pub(super) content: Content,
    pub(super) role: Role,
    pub(super) slot: Option<Slot>,
    pub(super) style: ButtonStyle,
    /// What a screen reader calls a widget.
    pub(super) name: Option<Phrase>,
    pub(super) tip: Option<Phrase>,
    /// Whether the keyboard's focus starts here.
    pub(super) is_default: bool,
    /// Whether the size keeps its fraction of a pixel.
    pub(super) is_unrounded: bool,
    /// The seconds after which it lands in its place, if it is not there from the start.
    pub(super) lands_after: Option<f32>,
}

/// How an element answers to the pointer and to the focus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    /// The pointer passes through.
    #[default]
    Decoration,
    /// It takes the pointer, and not the focus.
    Surface,
    Button,
    /// A field or a slider, as the content says.
    Input,
    /// It takes the pointer, and keeps the focus among its children.
    Dialog,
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
        is_fixed_width: bool,
    },
    Picture {
        art: Art,
        size: f32,
        paint: ThemeColour,
    },
    /// A line to type in, with its first contents.
    Field(String),
    /// Its value runs from 0 to `most`.
    Slider { value: f32, most: f32 },
}

/// How a button is coloured.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game) enum ButtonStyle {
    #[default]
    Plain,
    /// The main choice, or the chosen one of several.
    Bright,
    /// Darker than plain, to stand out from a seabed.
    Dark,
    /// Only an outline, so that a board drawn beneath shows through.
    Card,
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
            is_fixed_width: false,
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
        let role = match slot {
            Slot::Board(_) => Role::Surface,
            Slot::Backdrop
            | Slot::Preview(_)
            | Slot::ScrubBar
            | Slot::Picture
            | Slot::Title
            | Slot::Problems
            | Slot::Menu => Role::Decoration,
        };
        Self {
            appearance: Appearance {
                slot: Some(slot),
                role,
                ..default()
            },
            ..default()
        }
    }

    /// Makes the element a slider from 0 to `most`. It draws nothing of its own.
    pub(in crate::game) fn slider<A: Into<Action>>(
        mut self,
        value: f32,
        most: f32,
        on_slide: impl Fn(f32) -> A + Send + Sync + 'static,
    ) -> Self {
        self.appearance.content = Content::Slider { value, most };
        self.action = Some(WidgetAction::Slide(Arc::new(move |value| {
            on_slide(value).into()
        })));
        self.role(Role::Input)
    }

    /// Give keys to siblings that come and go, so that the focus, a press or typed text stays with the right one.
    pub(in crate::game) fn key(self, key: impl Hash) -> Self {
        Self {
            key: Some(ElementKey(FixedHasher.hash_one(key))),
            ..self
        }
    }

    pub(super) fn role(mut self, role: Role) -> Self {
        self.appearance.role = role;
        self
    }

    pub(in crate::game) fn named(mut self, name: Phrase) -> Self {
        self.appearance.name = Some(name);
        self
    }

    fn first_words(&self) -> Option<Phrase> {
        match &self.appearance.content {
            Content::Words { text, .. } => Some(text.clone()),
            _ => self.children.iter().find_map(Self::first_words),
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

    /// For a column, whose children keep their heights. A finger or the wheel brings the rest of them into view.
    pub(in crate::game) fn scrolling(mut self) -> Self {
        for child in &mut self.children {
            child.appearance.node.flex_shrink = 0.0;
        }
        self.role(Role::Surface).with(|node| {
            (node.overflow, node.min_height) = (
                Overflow {
                    x: OverflowAxis::Clip,
                    y: OverflowAxis::Scroll,
                },
                px(0),
            )
        })
    }

    pub(in crate::game) fn stretched(self) -> Self {
        self.with(|node| node.align_items = AlignItems::Stretch)
    }

    pub(in crate::game) fn wrapping(self) -> Self {
        self.with(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Puts the children in rows of `columns` equal cells.
    pub(in crate::game) fn in_columns(self, columns: u16) -> Self {
        self.with(|node| {
            (node.display, node.flex_shrink) = (Display::Grid, 0.0);
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        })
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

    pub(in crate::game) fn fixed_width(mut self) -> Self {
        if let Content::Words { is_fixed_width, .. } = &mut self.appearance.content {
            *is_fixed_width = true;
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
    pub(in crate::game) fn on_press(mut self, action: impl Into<Action>) -> Self {
        self.appearance.name = self.first_words();
        self.action = Some(WidgetAction::Activate(action.into()));
        self.role(Role::Button)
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
        self.appearance.name.get_or_insert_with(|| tip.clone());
        self.appearance.tip = Some(tip);
        self
    }

    pub(in crate::game) fn landing_after(mut self, seconds: f32) -> Self {
        self.appearance.lands_after = Some(seconds);
        self
    }

    /// Lies over the whole of its parent, and takes no room from its siblings.
    pub(in crate::game) fn covering(self) -> Self {
        self.with(|node| {
            (node.position_type, node.width, node.height) =
                (PositionType::Absolute, percent(100), percent(100))
        })
    }

    pub(in crate::game) fn default_if(mut self, is_default: bool) -> Self {
        self.appearance.is_default = is_default;
        self
    }
}
