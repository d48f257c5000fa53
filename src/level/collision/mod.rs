//! Collision of a moving box with the level.
