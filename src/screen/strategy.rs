//! The strategies of the classic and the modern renderer as one list. A strategy is a way to make
//! frames.

use super::mode::Mode;
use crate::classic::ClassicStrategy;
use crate::level::Level;
use crate::modern::ModernStrategy;

/// A way to make frames, in either mode. All of a mode's strategies give the same pixels.
///
/// Each mode may gain strategies, so take them from [`all`](Self::all) and do not count them.
///
/// ```
/// use modex::screen::{Mode, Strategy};
///
/// let direct = Strategy::named("direct").unwrap();
/// assert_eq!(direct.mode(), Mode::Modern);
/// assert_eq!(direct.next(&modex::files::bundled_level()).mode(), Mode::Modern);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// A strategy of the classic renderer.
    Classic(ClassicStrategy),
    /// A strategy of the modern renderer.
    Modern(ModernStrategy),
}

impl Strategy {
    /// Every strategy, the classic ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        let classic = ClassicStrategy::ALL.iter().copied().map(Self::Classic);
        let modern = ModernStrategy::ALL.iter().copied().map(Self::Modern);
        classic.chain(modern)
    }

    /// The strategy that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|strategy| strategy.name() == name)
    }

    /// The strategy's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(strategy) => strategy.name(),
            Self::Modern(strategy) => strategy.name(),
        }
    }

    /// The mode that the strategy belongs to.
    pub fn mode(self) -> Mode {
        match self {
            Self::Classic(_) => Mode::Classic,
            Self::Modern(_) => Mode::Modern,
        }
    }

    /// The next strategy of the same mode that can draw `level`. The first follows the last.
    #[must_use]
    pub fn next(self, level: &Level) -> Self {
        let later = Self::all().skip_while(|&other| other != self).skip(1);
        for other in later.chain(Self::all()) {
            if other.mode() == self.mode() && other.can_draw(level) {
                return other;
            }
        }
        self
    }

    fn can_draw(self, level: &Level) -> bool {
        match self {
            Self::Classic(_) => true,
            Self::Modern(strategy) => strategy.check(level).is_ok(),
        }
    }

    /// The strategy for a classic renderer: this one if it is classic, or else the default.
    pub fn classic_or_default(self) -> ClassicStrategy {
        match self {
            Self::Classic(strategy) => strategy,
            Self::Modern(_) => ClassicStrategy::default(),
        }
    }

    /// The strategy for a modern renderer: this one if it is modern, or else the default.
    pub fn modern_or_default(self) -> ModernStrategy {
        match self {
            Self::Classic(_) => ModernStrategy::default(),
            Self::Modern(strategy) => strategy,
        }
    }
}

impl Default for Strategy {
    fn default() -> Self {
        Self::Classic(ClassicStrategy::default())
    }
}

#[cfg(feature = "cli")]
impl clap::ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        use std::sync::LazyLock;

        static ALL: LazyLock<Vec<Strategy>> = LazyLock::new(|| Strategy::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.name()))
    }
}
