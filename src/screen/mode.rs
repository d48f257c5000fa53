//! Choosing a mode and a strategy by name.

#[cfg(feature = "cli")]
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::classic::ClassicStrategy;
use crate::level::Level;
use crate::modern::ModernStrategy;

/// Which renderer draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Mode {
    /// 320x200 in 256 colours, scrolled through Mode X pages
    #[default]
    Classic,
    /// True colour at the window's own size, with zoom
    Modern,
}

impl Mode {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Classic { Self::Modern } else { Self::Classic }
    }
}

/// A strategy of either mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Classic(ClassicStrategy),
    Modern(ModernStrategy),
}

impl Strategy {
    pub fn all() -> impl Iterator<Item = Self> {
        let classic = ClassicStrategy::ALL.iter().copied().map(Self::Classic);
        classic.chain(ModernStrategy::ALL.iter().copied().map(Self::Modern))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(strategy) => strategy.name(),
            Self::Modern(strategy) => strategy.name(),
        }
    }

    /// For the command line.
    #[cfg(feature = "cli")]
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let named = |name: String| Self::all().find(|own| own.name() == name).unwrap_or_default();
        PossibleValuesParser::new(Self::all().map(Self::name)).map(named)
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Classic(_) => Mode::Classic,
            Self::Modern(_) => Mode::Modern,
        }
    }

    /// The next of its mode that can draw `level`.
    #[must_use]
    pub fn next(self, level: &Level) -> Self {
        let mut later = Self::all().chain(Self::all()).skip_while(|&other| other != self).skip(1);
        later
            .find(|other| other.mode() == self.mode() && other.modern().check(level).is_ok())
            .unwrap_or(self)
    }

    /// Itself if it is classic, else that mode's default.
    pub fn classic(self) -> ClassicStrategy {
        if let Self::Classic(strategy) = self { strategy } else { ClassicStrategy::default() }
    }

    /// Itself if it is modern, else that mode's default.
    pub fn modern(self) -> ModernStrategy {
        if let Self::Modern(strategy) = self { strategy } else { ModernStrategy::default() }
    }
}

impl Default for Strategy {
    fn default() -> Self {
        Self::Classic(ClassicStrategy::default())
    }
}
