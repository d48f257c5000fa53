//! Numbers of things, worded for messages.

/// `count` things, as in "1 tile" and "2 tiles".
pub(super) fn counted(count: usize, thing: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {thing}{ending}")
}
