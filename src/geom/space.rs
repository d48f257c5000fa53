//! The coordinate spaces. A number that is measured in one cannot be used in another by mistake.

use core::fmt::Debug;

/// A coordinate space. In every one, x grows to the right and y downward.
pub trait Space: Copy + Eq + Default + Debug {}

/// A bitmap's own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Local;

impl Space for Local {}

/// A level's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct World;

impl Space for World {}

/// A level's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid;

impl Space for Grid {}

/// Pixels of the emulated VGA's video memory, which is read as one large bitmap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vram;

impl Space for Vram {}

/// Pixels of a low-resolution picture, before it is scaled to the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Screen;

impl Space for Screen {}

/// A window's physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Window;

impl Space for Window {}
