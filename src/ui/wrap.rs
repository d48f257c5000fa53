//! Breaking text into lines that fit a width.
//!
//! The lines are those of the `textwrap` crate's first fit, and a test holds them to that. That
//! crate allocates, so widgets could not use it to wrap as they draw.

/// The lines of a text. `measure` gives the width of a piece of it.
pub(super) struct Lines<'a, M> {
    text: &'a str,
    max_width: u32,
    measure: M,
    /// The byte at which the next line starts, until the last line has been given.
    next_start: Option<usize>,
}

impl<'a, M: Fn(&str) -> u32> Lines<'a, M> {
    pub(super) fn new(text: &'a str, max_width: u32, measure: M) -> Self {
        Self { text, max_width, measure, next_start: Some(0) }
    }

    /// The byte at which the line that begins at `start` must end, with any spaces that trail it.
    fn line_end(&self, start: usize) -> usize {
        let mut width = 0u32;
        let mut last_break = None;
        for (offset, letter) in self.text[start..].char_indices() {
            let place = start + offset;
            if letter == '\n' {
                return place;
            }
            if offset > 0 && can_break_at(self.text, place) {
                last_break = Some(place);
            }
            let letter_width = (self.measure)(&self.text[place..place + letter.len_utf8()]);
            width = width.saturating_add(letter_width);
            // Spaces may hang past the edge, and a line takes one letter however narrow it is.
            if width > self.max_width && letter != ' ' && offset > 0 {
                // A word that is wider than a whole line is cut.
                return last_break.unwrap_or(place);
            }
        }
        self.text.len()
    }
}

impl<'a, M: Fn(&str) -> u32> Iterator for Lines<'a, M> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let start = self.next_start?;
        let end = self.line_end(start);
        self.next_start = match self.text[end..].chars().next() {
            None => None,
            Some('\n') => Some(end + 1),
            Some(_) => Some(end),
        };
        Some(self.text[start..end].trim_end_matches(' '))
    }
}

/// Whether a line may start at this byte: after spaces, or after a hyphen inside a word.
fn can_break_at(text: &str, place: usize) -> bool {
    let before = &text[..place];
    let after = &text[place..];
    if before.ends_with(' ') {
        return !after.starts_with(' ');
    }
    let Some(before_hyphen) = before.strip_suffix('-') else {
        return false;
    };
    before_hyphen.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)
}
