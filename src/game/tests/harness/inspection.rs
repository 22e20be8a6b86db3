//! Reads what the game shows, and what its world holds.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, text::TextLayoutInfo};

use super::Player;
use crate::{
    game::{
        OpenScenario,
        board::Viewport,
        runs::{BoardIndex, Ghost, RunPlayer},
        states::Screen,
        ui::rect_of,
        window::{SMALLEST_LOW, least_room},
    },
    run::Run,
    scenario::{Pos, Scenario},
};

impl Player {
    pub(in crate::game::tests) fn cell(&self, row: u16, column: u16) -> Vec2 {
        let frame = self.only::<Viewport>().layout(0).unwrap();
        frame.to_pixels(Vec2::new(column.into(), row.into()) - 0.5)
    }

    /// Every piece of text on screen, with where it lies.
    pub(in crate::game::tests) fn labels(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut labels = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        labels
            .iter(world)
            .map(|(text, node, place)| (plain(text), rect_of(node, place)))
            .collect()
    }

    /// The pieces of text that are partly hidden by the box they are in.
    pub(in crate::game::tests) fn cut_labels(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut labels = world.query::<(
            &Text,
            &TextLayoutInfo,
            &ComputedNode,
            &UiGlobalTransform,
            &CalculatedClip,
        )>();
        let cut = labels.iter(world).filter(|(_, drawn, node, place, clip)| {
            let (shown, rect) = (clip.clip.inflate(1.0), rect_of(node, place));
            // The drawn width would count the space at the end of a line.
            !shown.contains(rect.min)
                || !shown.contains(rect.min + rect.size().with_y(drawn.size.y))
        });
        cut.map(|(text, ..)| plain(text)).collect()
    }

    /// The words and widgets of lists that scroll, on a phone that is held sideways. Elsewhere all must fit.
    fn scrolled_sideways(&mut self) -> Vec<String> {
        if least_room(self.only::<Window>().size()) != SMALLEST_LOW {
            return Vec::new();
        }
        let world = self.app.world_mut();
        let mut parts = world.query::<(Entity, AnyOf<(&Text, &AccessibleLabel)>)>();
        let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
        let scrolls = |entity| {
            world
                .get::<Node>(entity)
                .is_some_and(|node| node.overflow.y == OverflowAxis::Scroll)
        };
        parts
            .iter(world)
            .filter(|&(entity, _)| std::iter::successors(Some(entity), parent).any(scrolls))
            .filter_map(|(_, (text, label))| text.map(plain).or(label.map(|label| label.0.clone())))
            .collect()
    }

    pub(in crate::game::tests) fn text(&mut self) -> String {
        self.labels()
            .into_iter()
            .map(|(text, _)| text + "\n")
            .collect()
    }

    #[track_caller]
    pub(in crate::game::tests) fn assert_shows(&mut self, words: &str) {
        assert!(
            self.text().contains(words),
            "no {words:?} in\n{}",
            self.text()
        );
    }

    #[track_caller]
    pub(in crate::game::tests) fn assert_fits(&mut self, step: &str) {
        let scrolled = self.scrolled_sideways();
        let mut cut = self.cut_labels();
        cut.retain(|label| !scrolled.contains(label));
        assert_eq!(cut, [""; 0], "{step}");
        let mut parts = self.labels();
        assert!(parts.len() > 3, "{step}");
        let world = self.app.world_mut();
        let mut widgets = world
        .query_filtered::<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform), With<TabIndex>>();
        parts.extend(
            widgets
                .iter(world)
                .map(|(label, node, place)| (label.0.clone(), rect_of(node, place))),
        );
        let window = Rect::from_corners(Vec2::ZERO, self.only::<Window>().size());
        for (name, rect) in parts
            .into_iter()
            .filter(|(name, _)| !scrolled.contains(name))
        {
            assert_eq!(window.union(rect), window, "{name} after {step}");
        }
    }

    pub(in crate::game::tests) fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    /// A component of the run on the board of this index.
    pub(in crate::game::tests) fn of_run<C: Component>(&self, index: usize) -> &C {
        let mut runs = self
            .app
            .world()
            .iter_entities()
            .filter(|run| !run.contains::<Ghost>());
        runs.find(|run| {
            run.get::<BoardIndex>()
                .is_some_and(|found| **found == index)
        })
        .unwrap()
        .get()
        .unwrap()
    }

    /// The one component of this type.
    pub(in crate::game::tests) fn only<C: Component>(&self) -> &C {
        self.app
            .world()
            .iter_entities()
            .find_map(|entity| entity.get())
            .unwrap()
    }

    pub(in crate::game::tests) fn ghost(&self) -> &Run {
        let ghost = self
            .app
            .world()
            .iter_entities()
            .find(|run| run.contains::<Ghost>())
            .unwrap();
        ghost.get::<RunPlayer>().unwrap().run().unwrap()
    }

    pub(in crate::game::tests) fn run(&self) -> &Run {
        self.of_run::<RunPlayer>(0).run().unwrap()
    }

    pub(in crate::game::tests) fn head(&self) -> Pos {
        self.run().lead().unwrap()
    }

    pub(in crate::game::tests) fn scenario(&self) -> Scenario {
        self.only::<OpenScenario>().scenario().clone()
    }
}

fn plain(text: &Text) -> String {
    text.replace('\u{2060}', "")
}
