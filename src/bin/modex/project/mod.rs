//! The data that the game and the editor share: object classes and sprite sheets.
