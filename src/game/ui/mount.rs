//! Keeps Bevy's UI entities in step with the described [`Element`]s.

use std::{
    collections::{BTreeMap, VecDeque},
    mem::discriminant,
};

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    components::Components,
    element::{Appearance, Content, Element, ElementKey},
};
use crate::game::{
    platform::Awake,
    states::{FrameSystems, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Views>()
        .add_systems(Update, mount_views.in_set(FrameSystems::Mount));
}

/// One tree of elements, which covers the window.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Layer {
    Screen,
    Dialog,
    Notices,
    Tip,
}

impl Layer {
    fn depth(self) -> GlobalZIndex {
        GlobalZIndex(match self {
            Self::Screen => 0,
            Self::Dialog => 1,
            Self::Notices => 2,
            Self::Tip => 3,
        })
    }
}

/// This frame's descriptions. A layer that nobody describes is taken down.
#[derive(Resource, Default)]
pub(in crate::game) struct Views(BTreeMap<Layer, Element>);

impl Views {
    pub(in crate::game) fn show(&mut self, layer: Layer, element: Element) {
        self.0.insert(layer, element);
    }
}

/// What an entity was last made from.
struct Mounted {
    entity: Entity,
    key: Option<ElementKey>,
    appearance: Appearance,
    children: Vec<Mounted>,
}

/// On a layer's root entity.
#[derive(Component)]
struct MountedTree(Option<Mounted>);

#[derive(SystemParam)]
struct Mounter<'w, 's> {
    components: Components<'w, 's>,
    awake: ResMut<'w, Awake>,
    commands: Commands<'w, 's>,
}

fn mount_views(
    mut views: ResMut<Views>,
    roots: Query<(Entity, &Layer, &mut MountedTree)>,
    screen: Res<State<Screen>>,
    mut mounter: Mounter,
) {
    let mut views = std::mem::take(&mut views.0);
    mounter.components.begin_frame();
    let smallest = match screen.get() {
        // A picture fits any size that it is asked for.
        Screen::Picture => Vec2::ZERO,
        _ => mounter.components.smallest_size(),
    };
    for (root, layer, mut tree) in roots {
        match views.remove(layer) {
            Some(element) => {
                tree.0 = Some(mounter.mount(tree.0.take(), whole_window(element, smallest)))
            }
            None => {
                mounter.commands.entity(root).despawn();
                mounter.awake.keep();
            }
        }
    }
    for (layer, element) in views {
        let mounted = mounter.mount(None, whole_window(element, smallest));
        mounter
            .commands
            .entity(mounted.entity)
            .insert((
                Name::new(format!("{layer:?} layer")),
                DespawnOnExit(*screen.get()),
                layer,
                layer.depth(),
                MountedTree(Some(mounted)),
            ))
            .insert_if(TabGroup::new(0), || layer == Layer::Screen);
    }
}

fn whole_window(element: Element, smallest: Vec2) -> Element {
    Element::default().children([element]).with(|node| {
        (node.width, node.height, node.position_type) =
            (percent(100), percent(100), PositionType::Absolute);
        // In a window that is smaller still, the rest is cut off. Squeezed boxes would get negative sizes.
        (node.min_width, node.min_height) = (px(smallest.x), px(smallest.y));
    })
}

impl Mounter<'_, '_> {
    fn mount(&mut self, old: Option<Mounted>, element: Element) -> Mounted {
        let Element {
            key,
            appearance,
            action,
            children,
        } = element;
        let is_stale = old.as_ref().is_none_or(|old| old.appearance != appearance);
        let (entity, old_children) = match old {
            Some(old) => (old.entity, old.children),
            None => (self.commands.spawn_empty().id(), Vec::new()),
        };
        let has_own_state = matches!(appearance.content, Content::Slider { .. });
        if is_stale || self.components.are_all_stale() || has_own_state {
            self.components
                .insert(&mut self.commands.entity(entity), &appearance);
            self.awake
                .keep_if(is_stale || self.components.are_all_stale());
        }
        if let Some(action) = action {
            self.commands.entity(entity).insert(action);
        }
        Mounted {
            entity,
            key,
            appearance,
            children: self.mount_children(entity, old_children, children),
        }
    }

    /// A child takes over the entity of the old one with its key. Those with no key pair up in order.
    fn mount_children(
        &mut self,
        parent: Entity,
        old: Vec<Mounted>,
        children: Vec<Element>,
    ) -> Vec<Mounted> {
        let entities =
            |mounted: &[Mounted]| mounted.iter().map(|child| child.entity).collect::<Vec<_>>();
        let before = entities(&old);
        let mut unclaimed = VecDeque::from(old);
        let mut mounted = Vec::with_capacity(children.len());
        for child in children {
            let found = unclaimed.iter().position(|old| old.key == child.key);
            let reusable = found
                .filter(|&index| is_same_kind(&unclaimed[index].appearance, &child.appearance));
            mounted.push(self.mount(reusable.and_then(|index| unclaimed.remove(index)), child));
        }
        for gone in unclaimed {
            self.commands.entity(gone.entity).despawn();
        }
        let after = entities(&mounted);
        if after != before {
            self.commands.entity(parent).replace_children(&after);
            self.awake.keep();
        }
        mounted
    }
}

/// Whether one can become the other by changing components, with none taken away.
fn is_same_kind(old: &Appearance, new: &Appearance) -> bool {
    discriminant(&old.content) == discriminant(&new.content)
        && old.role == new.role
        && old.slot.is_some() == new.slot.is_some()
}
