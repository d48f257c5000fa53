//! The two kinds of app that the inspector looks into.

use super::inspectable::{Inspectable, InspectableCard, InspectedScreen};
use crate::platform::App;
use crate::raster::Monitor;

pub(super) enum Subject<'a> {
    /// It draws a level through a screen, whose pages and strategies are known.
    Screen(&'a mut dyn Inspectable),
    /// It makes its own calls to a card.
    Card(&'a mut dyn InspectableCard),
}

impl Subject<'_> {
    pub(super) fn app(&self) -> &dyn App {
        match self {
            Self::Screen(app) => *app,
            Self::Card(app) => *app,
        }
    }

    pub(super) fn app_mut(&mut self) -> &mut dyn App {
        match self {
            Self::Screen(app) => *app,
            Self::Card(app) => *app,
        }
    }

    pub(super) fn has_screen(&self) -> bool {
        matches!(self, Self::Screen(_))
    }

    pub(super) fn screen(&mut self) -> Option<InspectedScreen<'_>> {
        match self {
            Self::Screen(app) => Some(app.inspected_screen()),
            Self::Card(_) => None,
        }
    }

    pub(super) fn monitor(&mut self) -> Monitor {
        match self {
            Self::Screen(app) => app.inspected_screen().screen.classic().monitor().clone(),
            Self::Card(app) => app.monitor().clone(),
        }
    }

    pub(super) fn is_typing(&self) -> bool {
        matches!(self, Self::Screen(app) if app.is_typing())
    }
}
