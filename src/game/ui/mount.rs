//! Keeps Bevy's UI entities in step with the described [`Element`]s.

use std::{collections::BTreeMap, mem::discriminant};

use bevy::{
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui::{FocusPolicy, auto_directional_navigation::AutoDirectionalNavigation},
};

use super::{
    Element, Pressable,
    element::{Appearance, Content},
};
use crate::{
    game::{
        FrameSystems, Screen,
        assets::{ActiveLanguage, Art, Sprites, Theme, ThemeColour},
        platform::Awake,
    },
    text::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Views>()
        .add_systems(Update, mount_views.in_set(FrameSystems::Mount));
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Layer {
    Screen,
    Dialog,
    Notices,
    Tip,
}

/// This frame's descriptions. A layer that nobody describes is taken down.
#[derive(Resource, Default)]
pub(in crate::game) struct Views(BTreeMap<Layer, (u64, Element)>);

impl Views {
    pub(in crate::game) fn show(&mut self, layer: Layer, element: Element) {
        self.show_as(layer, 0, element);
    }

    /// A layer whose `identity` changes is built anew, so that nothing keeps focus or typed text.
    pub(in crate::game) fn show_as(&mut self, layer: Layer, identity: u64, element: Element) {
        self.0.insert(layer, (identity, element));
    }
}

struct Mounted {
    entity: Entity,
    appearance: Appearance,
    is_button: bool,
    children: Vec<Mounted>,
}

/// What an element's components depend on besides the element.
#[derive(Clone, PartialEq)]
struct Surroundings {
    theme: Theme,
    language: Language,
    wording_changed: u32,
    pixel_scale: f32,
    /// Only this layer's buttons can take the focus.
    front: Layer,
}

struct Mounter<'a> {
    world: &'a mut World,
    around: &'a Surroundings,
    refresh_all: bool,
    layer: Layer,
    buttons_seen: usize,
}

type Roots = BTreeMap<Layer, ((Screen, u64), Mounted)>;

fn mount_views(
    world: &mut World,
    mut roots: Local<Roots>,
    mut last: Local<Option<Surroundings>>,
    camera: &mut QueryState<&Camera>,
) {
    let views = std::mem::take(&mut world.resource_mut::<Views>().0);
    let screen = *world.resource::<State<Screen>>().get();
    let window_scale = camera
        .iter(world)
        .find_map(Camera::target_scaling_factor)
        .unwrap_or(1.0);
    let around = Surroundings {
        theme: world.resource::<Theme>().clone(),
        language: **world.resource::<ActiveLanguage>(),
        wording_changed: world.resource_ref::<ActiveLanguage>().last_changed().get(),
        pixel_scale: window_scale * world.resource::<UiScale>().0,
        front: if views.contains_key(&Layer::Dialog) {
            Layer::Dialog
        } else {
            Layer::Screen
        },
    };
    let refresh_all = last.replace(around.clone()).as_ref() != Some(&around);
    let refresh_all = world
        .run_system_cached(|sprites: Sprites| sprites.have_changed())
        .unwrap_or(true)
        || refresh_all;

    let mut old_roots = std::mem::take(&mut *roots);
    for (layer, (identity, element)) in views {
        let old = old_roots
            .extract_if(layer..=layer, |_, root| root.0 == (screen, identity))
            .next()
            .map(|(_, root)| root.1);
        let whole_window = Element::default().children([element]).with(|node| {
            (node.width, node.height, node.position_type) =
                (percent(100), percent(100), PositionType::Absolute);
        });
        let root = Mounter {
            world,
            around: &around,
            refresh_all,
            layer,
            buttons_seen: 0,
        }
        .mount(old, whole_window);
        world
            .entity_mut(root.entity)
            .insert_if_new(GlobalZIndex(layer as i32));
        roots.insert(layer, ((screen, identity), root));
    }
    for (_, root) in old_roots.into_values() {
        world.despawn(root.entity);
        world.resource_mut::<Awake>().keep();
    }
}

impl Mounter<'_> {
    fn mount(&mut self, old: Option<Mounted>, element: Element) -> Mounted {
        let Element {
            appearance,
            action,
            children,
        } = element;
        let mut mounted = match old {
            Some(old) if old.is_same_kind(&appearance, action.is_some()) => old,
            old => {
                old.iter()
                    .for_each(|old| _ = self.world.despawn(old.entity));
                Mounted {
                    entity: self.spawn(&appearance),
                    appearance: appearance.clone(),
                    is_button: action.is_some(),
                    children: Vec::new(),
                }
            }
        };
        if self.refresh_all || mounted.appearance != appearance {
            self.dress(mounted.entity, &appearance);
            mounted.appearance = appearance;
        }
        if let Some(action) = action {
            self.make_button(
                mounted.entity,
                Pressable::new(action, &mounted.appearance, self.buttons_seen),
            );
        }

        let before: Vec<Entity> = mounted.children.iter().map(|child| child.entity).collect();
        let mut old_children = std::mem::take(&mut mounted.children).into_iter();
        mounted.children = children
            .into_iter()
            .map(|child| self.mount(old_children.next(), child))
            .collect();
        old_children.for_each(|gone| _ = self.world.despawn(gone.entity));
        let after: Vec<Entity> = mounted.children.iter().map(|child| child.entity).collect();
        if after != before {
            self.world
                .entity_mut(mounted.entity)
                .replace_children(&after);
            self.world.resource_mut::<Awake>().keep();
        }
        mounted
    }

    fn spawn(&mut self, appearance: &Appearance) -> Entity {
        let mut entity = self.world.spawn_empty();
        if let Content::Field(first) = &appearance.content {
            let mut field = EditableText::new(first);
            field.queue_edit(TextEdit::SelectAll);
            entity.insert(field);
        }
        let entity = entity.id();
        self.dress(entity, appearance);
        entity
    }

    fn make_button(&mut self, entity: Entity, pressable: Pressable) {
        self.buttons_seen += 1;
        let mut entity = self.world.entity_mut(entity);
        entity.insert(pressable).insert_if_new(Interaction::None);
        if self.layer == self.around.front {
            entity.insert_if_new(AutoDirectionalNavigation::default());
        } else {
            entity.remove::<AutoDirectionalNavigation>();
        }
    }

    fn dress(&mut self, entity: Entity, appearance: &Appearance) {
        let Surroundings {
            theme,
            language,
            pixel_scale,
            ..
        } = self.around;
        let colour =
            |paint: Option<ThemeColour>| paint.map_or(Color::NONE, |paint| theme.get(paint).into());
        self.world.resource_mut::<Awake>().keep();
        let frame = (
            appearance.node.clone(),
            BackgroundColor(colour(appearance.fill)),
            BorderColor::all(colour(appearance.edge)),
        );
        let stops_clicks = self.layer == Layer::Dialog && appearance.fill.is_some();
        let policy = if stops_clicks {
            FocusPolicy::Block
        } else {
            FocusPolicy::Pass
        };
        self.world.entity_mut(entity).insert((
            frame,
            policy,
            LayoutConfig {
                use_rounding: !appearance.is_unrounded,
            },
        ));
        if let Some(slot) = appearance.slot {
            self.world.entity_mut(entity).insert(slot);
        }
        match &appearance.content {
            Content::Nothing => {}
            Content::Words {
                text,
                size,
                paint,
                justify,
                wraps,
            } => {
                let linebreak = if *wraps {
                    LineBreak::WordOrCharacter
                } else {
                    LineBreak::NoWrap
                };
                self.world.entity_mut(entity).insert((
                    Text::new(keep_words_whole(&text.say(*language))),
                    TextFont::from_font_size(*size),
                    TextColor(colour(Some(*paint))),
                    TextLayout::new(*justify, linebreak),
                ));
            }
            Content::Picture { art, size, paint } => {
                let find = |In((art, pixels)): In<(Art, f32)>, mut sprites: Sprites| {
                    sprites.find(art, pixels)
                };
                let (image, rect) = self
                    .world
                    .run_system_cached_with(find, (*art, size * pixel_scale))
                    .unwrap_or_default();
                let color = if art.is_white() {
                    colour(Some(*paint))
                } else {
                    Color::WHITE
                };
                self.world.entity_mut(entity).insert(ImageNode {
                    image,
                    rect: Some(rect),
                    color,
                    ..default()
                });
            }
            Content::Field(_) => {
                let (color, selection_color) = (
                    colour(Some(ThemeColour::Accent)),
                    colour(Some(ThemeColour::ButtonHover)),
                );
                self.world.entity_mut(entity).insert((
                    TextFont::from_font_size(16.0),
                    TextColor(colour(Some(ThemeColour::Text))),
                    TextLayout::new(Justify::Left, LineBreak::NoWrap),
                    TextCursorStyle {
                        color,
                        selection_color,
                        ..default()
                    },
                ));
            }
        }
    }
}

impl Mounted {
    fn is_same_kind(&self, appearance: &Appearance, is_button: bool) -> bool {
        discriminant(&self.appearance.content) == discriminant(&appearance.content)
            && self.appearance.slot.is_some() == appearance.slot.is_some()
            && self.is_button == is_button
    }
}

/// Puts word joiners beside Hangul syllables, as the layout would otherwise wrap inside a word.
fn keep_words_whole(text: &str) -> String {
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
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
