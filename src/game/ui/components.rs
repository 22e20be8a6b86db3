//! The Bevy components that an element's appearance stands for.

use bevy::{
    a11y::AccessibilityNode,
    ecs::system::SystemParam,
    input_focus::tab_navigation::{TabGroup, TabIndex},
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui::Pressed,
    ui_widgets::{self, Slider, SliderOrientation, SliderRange, SliderValue, TrackClick},
};

use super::{
    element::{Appearance, Content, Role},
    focus::DefaultFocus,
    landing::Landing,
    size::UiSize,
    tips::Tip,
};
use crate::{
    game::assets::{ActiveLanguage, Art, Sprites, Theme, ThemeColour},
    support::text::is_hangul,
};

/// What an element's components depend on besides the element.
#[derive(SystemParam)]
pub(super) struct Components<'w, 's> {
    theme: Res<'w, Theme>,
    language: Res<'w, ActiveLanguage>,
    sprites: Sprites<'w>,
    ui_size: UiSize<'w, 's>,
    pressed: Query<'w, 's, (), With<Pressed>>,
    last_pixel_scale: Local<'s, f32>,
    are_all_stale: Local<'s, bool>,
}

impl Components<'_, '_> {
    pub(super) fn begin_frame(&mut self) {
        let scale = self.ui_size.pixel_scale();
        let is_rescaled = std::mem::replace(&mut *self.last_pixel_scale, scale) != scale;
        *self.are_all_stale = is_rescaled
            || self.theme.is_changed()
            || self.language.is_changed()
            || self.sprites.have_changed();
    }

    /// The room in which every screen must fit.
    pub(super) fn smallest_size(&self) -> Vec2 {
        self.ui_size.least_room()
    }

    /// Whether even an unchanged element needs its components anew.
    pub(super) fn are_all_stale(&self) -> bool {
        *self.are_all_stale
    }

    pub(super) fn insert(&mut self, entity: &mut EntityCommands, appearance: &Appearance) {
        entity.insert((
            appearance.node.clone(),
            BackgroundColor(self.colour(appearance.fill)),
            BorderColor::all(self.colour(appearance.edge)),
            LayoutConfig {
                use_rounding: !appearance.is_unrounded,
            },
        ));
        if let Some(slot) = appearance.slot {
            entity.insert(slot);
        }
        if let Some(delay) = appearance.lands_after {
            entity.insert_if_new(Landing::after(delay));
        }
        self.insert_content(entity, &appearance.content);
        self.insert_role(entity, appearance);
    }

    fn colour(&self, role: Option<ThemeColour>) -> Color {
        role.map_or(Color::NONE, |role| self.theme.get(role).into())
    }

    fn insert_role(&self, entity: &mut EntityCommands, appearance: &Appearance) {
        let focusable = (
            TabIndex(0),
            DefaultFocus(appearance.is_default),
            Tip(appearance.tip.clone()),
        );
        match appearance.role {
            Role::Decoration => entity.insert(Pickable::IGNORE),
            Role::Surface => entity.insert_if_new(Hovered::default()),
            Role::Button => entity
                .insert_if_new((ui_widgets::Button, Hovered::default()))
                .insert((focusable, appearance.style)),
            Role::Input => entity.insert(focusable),
            Role::Dialog => {
                entity.insert_if_new((TabGroup::modal(), accessible(accesskit::Role::Dialog)))
            }
        };
        if let Some(name) = &appearance.name {
            entity.insert(AccessibleLabel::new(name.say(**self.language)));
        }
    }

    fn insert_content(&mut self, entity: &mut EntityCommands, content: &Content) {
        match content {
            Content::Nothing => {}
            Content::Words {
                text,
                size,
                paint,
                justify,
                wraps,
                is_fixed_width,
            } => {
                let font = if *is_fixed_width {
                    FontSource::Monospace
                } else {
                    default()
                };
                let linebreak = if *wraps {
                    LineBreak::WordOrCharacter
                } else {
                    LineBreak::NoWrap
                };
                entity.insert((
                    Text::new(keep_words_whole(&text.say(**self.language))),
                    TextFont {
                        font,
                        ..TextFont::from_font_size(*size)
                    },
                    TextColor(self.colour(Some(*paint))),
                    TextLayout::new(*justify, linebreak),
                    Label,
                ));
            }
            Content::Picture { art, size, paint } => {
                _ = entity.insert(self.picture(*art, *size, *paint))
            }
            Content::Field(first) => {
                let mut field = EditableText::new(first);
                field.queue_edit(TextEdit::SelectAll);
                let (color, selection_color) = (
                    self.colour(Some(ThemeColour::Accent)),
                    self.colour(Some(ThemeColour::ButtonHover)),
                );
                entity
                    .insert_if_new((field, accessible(accesskit::Role::TextInput)))
                    .insert((
                        TextFont::from_font_size(16.0),
                        TextColor(self.colour(Some(ThemeColour::Text))),
                        TextLayout::new(Justify::Left, LineBreak::NoWrap),
                        TextCursorStyle {
                            color,
                            selection_color,
                            ..default()
                        },
                    ));
            }
            &Content::Slider { value, most } => {
                let slider = Slider {
                    track_click: TrackClick::Snap,
                    orientation: SliderOrientation::Horizontal,
                };
                entity
                    .insert_if_new(slider)
                    .insert(SliderRange::new(0.0, most));
                // A drag goes on from the pointer's own value, which its owner may have rounded.
                if !self.pressed.contains(entity.id()) {
                    entity.insert(SliderValue(value));
                }
            }
        }
    }

    fn picture(&mut self, art: Art, size: f32, tint: ThemeColour) -> ImageNode {
        let (image, rect) = self.sprites.find(art, size * self.ui_size.pixel_scale());
        let color = if art.is_tinted() {
            self.colour(Some(tint))
        } else {
            Color::WHITE
        };
        ImageNode {
            image,
            rect: Some(rect),
            color,
            ..default()
        }
    }
}

fn accessible(role: accesskit::Role) -> AccessibilityNode {
    accesskit::Node::new(role).into()
}

/// Puts word joiners beside Hangul syllables, as the layout would otherwise wrap inside a word.
fn keep_words_whole(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in text.chars() {
        if (is_hangul(c) || is_hangul(previous)) && !c.is_whitespace() && !previous.is_whitespace()
        {
            joined.push('\u{2060}');
        }
        joined.push(c);
        previous = c;
    }
    joined
}
