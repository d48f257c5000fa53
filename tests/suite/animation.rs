//! Tests of animation.
