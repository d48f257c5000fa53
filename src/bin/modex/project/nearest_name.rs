//! Suggesting the name that a mistyped one was meant to be.

/// `problem`, followed by the nearest of the `valid` names to `typed`, if there are any.
pub fn with_suggestion<'a>(
    problem: String,
    typed: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> String {
    // The work grows with the product of the lengths.
    let plain = |name: &str| format!("{name:.60}").to_lowercase();
    let likeness = |name: &&str| {
        let typed = plain(typed);
        let name = plain(name);
        strsim::normalized_damerau_levenshtein(&typed, &name)
            + strsim::jaro_winkler(&typed, &name) / 2.0
    };
    match valid.into_iter().max_by(|first, second| likeness(first).total_cmp(&likeness(second))) {
        Some(nearest) => format!("{problem}; did you mean `{nearest}`?"),
        None => problem,
    }
}
