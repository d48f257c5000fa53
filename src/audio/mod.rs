//! Mixing sounds.
