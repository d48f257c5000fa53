//! A level's part in a game.

/// Where the players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Among the gates that lead to the levels.
    Hub,
    /// In the project's level with this index.
    Level(usize),
    /// In a level that is played by itself.
    Alone,
}
