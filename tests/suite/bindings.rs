//! Tests of bindings.
