//! Tests of collision.
