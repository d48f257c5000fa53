//! All that the editor knows apart from its cameras: what both views show.

use std::time::Duration;

use super::brush::Brush;
use super::command::{Aid, Command, Tool};
use super::dialogs::Dialog;
use super::gesture::{Gesture, Spot};
use super::model::{Attempt, Block, Document, ObjectPlace, Recovery, Refusal};
use super::widgets::{Easel, Minimap, Notice, Picker};
use crate::game::catalogue::{CLASSES, Likenesses};
use modex::files::LevelFile;
use modex::geom::{Grid, Point, Rect, World};
use modex::level::{Attributes, Object, Parallax, Tile};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::Color;
use modex::scene::{Scene, Sprite, Viewport};

/// Animated tiles stop this long after the last input, so that the editor can sleep.
const LIVELY_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// Lets a little of the level show through what is not placed yet.
const PREVIEW_TINT: Color = Color::rgba(255, 255, 255, 208);

pub struct State {
    pub document: Document,
    pub recovery: Recovery,
    pub bare: bool,

    pub tool: Tool,
    pub brush: Brush,
    /// What the attribute tool gives, and what the object tool places.
    pub attributes: Attributes,
    pub object_in_hand: Object,
    pub clipboard: Option<Block>,
    pub selection: Option<Rect<Grid>>,
    pub chosen_object: Option<ObjectPlace>,
    pub gesture: Option<Gesture>,
    /// What is under the pointer, which may lie outside a small level.
    pub cursor: Option<Spot>,
    /// The button of the bar that is under it.
    pub hovered: Option<Command>,

    /// Whether the sheet is showing in place of the level.
    pub is_picking: bool,
    pub picker: Picker,
    pub easel: Option<Easel>,
    pub minimap: Minimap,
    pub dialog: Option<Dialog>,
    pub notice: Notice,
    /// By [`Aid`].
    aids: [bool; 6],

    /// What the view should put in its middle.
    pub point_to_show: Option<Point<World>>,
    pub is_finished: bool,

    pub likenesses: Likenesses,
    /// The objects in view, and the preview of what is in hand.
    pub sprites: Vec<Sprite>,
    animation_ticks: u32,
    lively_ticks_left: u32,
}

impl State {
    pub fn new(file: LevelFile, bare: bool) -> Self {
        let document = Document::new(file);
        let (picker, level) = (Picker::new(&document), document.level());
        let mut state = Self {
            recovery: Recovery::default(),
            bare,
            tool: Tool::Brush,
            brush: Brush::new(Block::single(picker.tile().unwrap_or(Tile::EMPTY)), level),
            attributes: Attributes::SOLID,
            object_in_hand: CLASSES[0].example(level.tile_size()),
            clipboard: None,
            selection: None,
            chosen_object: None,
            gesture: None,
            cursor: None,
            hovered: None,
            is_picking: false,
            picker,
            easel: None,
            minimap: Minimap::default(),
            dialog: None,
            notice: Notice::default(),
            aids: [false; 6],
            point_to_show: None,
            is_finished: false,
            likenesses: Likenesses::new(),
            sprites: Vec::with_capacity(256),
            animation_ticks: 0,
            lively_ticks_left: LIVELY_TICKS,
            document,
        };
        state.aids[Aid::Objects as usize] = !bare;
        if let Some(text) = state.document.file().notices().last() {
            state.notice.show(format_args!("{text}"));
        }
        state.offer_recovery();
        state
    }

    /// Starts afresh on another level, with the same aids.
    pub fn open(&mut self, file: LevelFile) {
        self.recovery.discard();
        *self = Self {
            aids: self.aids,
            point_to_show: Some(Point::ZERO),
            ..Self::new(file, self.bare)
        };
    }

    pub fn tick(&mut self, has_input: bool) {
        self.notice.tick();
        self.animation_ticks = self.animation_ticks.wrapping_add(self.is_animating().into());
        self.lively_ticks_left =
            if has_input { LIVELY_TICKS } else { self.lively_ticks_left.saturating_sub(1) };
    }

    /// Brings all that follows from the document up to date, for a view of this part of the level.
    pub fn settle(&mut self, view: Rect<World>) {
        self.recovery.follow(&self.document);
        self.brush.refresh(self.document.level());
        if self.is_picking {
            self.picker.refresh(&self.document);
        }
        if self.shows(Aid::Minimap) {
            self.minimap.refresh(&self.document);
        }
        if let Some(easel) = &mut self.easel {
            easel.refresh(&self.document, self.brush.tile());
        }
        self.cast_sprites(view);
    }

    pub fn is_idle(&self) -> bool {
        self.notice.text().is_none() && !self.is_animating()
    }

    fn is_animating(&self) -> bool {
        self.lively_ticks_left > 0 && self.document.level().tileset().is_animated()
    }

    /// Whether input goes to the level.
    pub fn is_editing(&self) -> bool {
        !self.is_picking && self.dialog.is_none()
    }

    /// A tool shows what it works on, whether or not that is asked for.
    pub fn shows(&self, aid: Aid) -> bool {
        match aid {
            Aid::Attributes if self.tool == Tool::Attributes => true,
            Aid::Objects if self.tool == Tool::Objects => true,
            Aid::Minimap if self.easel.is_some() || self.is_picking => false,
            _ => self.aids[aid as usize],
        }
    }

    pub fn toggle(&mut self, aid: Aid) {
        self.aids[aid as usize] ^= true;
    }

    /// Puts `block` in hand, with a tool that lays it down.
    pub fn take(&mut self, block: Block) {
        self.brush = Brush::new(block, self.document.level());
        if !self.tool.paints() {
            (self.tool, self.chosen_object) = (Tool::Brush, None);
        }
    }

    /// Makes `edit` one step of the history, or tells the user why not.
    pub fn edit<T>(
        &mut self,
        name: &'static str,
        edit: impl FnOnce(&mut Document) -> Attempt<T>,
    ) -> Option<T> {
        let outcome = self.document.step(name, edit);
        self.explain(outcome)
    }

    pub fn explain<T>(&mut self, outcome: Attempt<T>) -> Option<T> {
        match outcome {
            Ok(value) => return Some(value),
            Err(Refusal::Because(reason)) => self.notice.show(format_args!("{reason}")),
            Err(Refusal::NeedsTmx(_)) if self.bare => {}
            Err(Refusal::NeedsTmx(what)) => self.offer_tmx(what),
        }
        None
    }

    /// The picker's page or the level, whichever is showing.
    pub fn scene(&self, viewport: Viewport) -> Scene<'_> {
        let level = self.document.level();
        let mut scene =
            Scene::new(if self.is_picking { self.picker.page() } else { level }, viewport);
        scene.time = Duration::from_secs(self.animation_ticks.into()) / TICKS_PER_SECOND;
        scene.backdrop = level.settings.background.filter(|_| !self.bare).unwrap_or(scene.backdrop);
        scene
    }

    /// The pixels that the cursor outlines, on the picker's page or in the level.
    pub fn outlined(&self) -> Option<Rect<World>> {
        let cells = match (self.gesture.as_ref().and_then(Gesture::picked), self.tool) {
            _ if self.dialog.is_some() => return None,
            _ if self.is_picking => return self.picker.outlined(),
            (Some(picked), _) => picked,
            (_, Tool::Hand) => return None,
            (_, Tool::Brush) if self.easel.is_none() => {
                Rect::at(self.cursor?.cell, self.brush.block().size())
            }
            _ => Rect::spanning(self.cursor?.cell, self.cursor?.cell),
        };
        Some(self.document.area_of(cells))
    }

    fn cast_sprites(&mut self, view: Rect<World>) {
        self.sprites.clear();
        if self.is_picking {
            return;
        }
        if self.shows(Aid::Objects) {
            for (_, object) in self.document.visible_objects() {
                self.likenesses.add(object, Point::ZERO, view, &mut self.sprites);
            }
        }
        let is_free =
            !self.bare && self.is_editing() && self.gesture.is_none() && self.easel.is_none();
        let Some(spot) = self
            .cursor
            .filter(|spot| is_free && self.document.level().size().bounds().contains(spot.cell))
        else {
            return;
        };
        let placed = self.sprites.len();
        if self.tool == Tool::Objects && self.grip_at(spot).is_none() {
            self.likenesses.add(
                &self.object_in_hand,
                self.shift_to_place(spot),
                view,
                &mut self.sprites,
            );
        } else if self.tool == Tool::Brush && self.document.style().parallax == Parallax::NONE {
            let ((art, offset), area) =
                (&self.brush.preview, self.document.area_of(Rect::spanning(spot.cell, spot.cell)));
            self.sprites.push(Sprite::new(art.clone(), area.origin() + *offset));
        }
        self.sprites[placed..].iter_mut().for_each(|sprite| sprite.tint = PREVIEW_TINT);
    }
}
