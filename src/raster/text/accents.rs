//! Choosing the character that the built-in font shows for an accented letter, however the text
//! spells it, and for typographers' quotes and dashes.

use std::iter;
use std::ops::RangeInclusive;

/// Accents that follow their letter as characters of their own, as in macOS's file names.
const COMBINING_MARKS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The first letter of Latin Extended-A, the block after Latin-1.
const FIRST_EXTENDED: char = '\u{100}';
/// The plain letter for each of Latin Extended-A, so that names stay readable.
const PLAIN_EXTENDED: &[u8; 128] = b"\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// A combining mark, and the letters of Latin-1 that have it.
struct Accent {
    mark: char,
    plain: &'static str,
    /// The letters of `plain` with the mark, in the same order.
    accented: &'static str,
}

const ACCENTS: [Accent; 7] = [
    Accent { mark: '\u{300}', plain: "AEIOUaeiou", accented: "ÀÈÌÒÙàèìòù" },
    Accent { mark: '\u{301}', plain: "AEIOUYaeiouy", accented: "ÁÉÍÓÚÝáéíóúý" },
    Accent { mark: '\u{302}', plain: "AEIOUaeiou", accented: "ÂÊÎÔÛâêîôû" },
    Accent { mark: '\u{303}', plain: "ANOano", accented: "ÃÑÕãñõ" },
    Accent { mark: '\u{308}', plain: "AEIOUaeiouy", accented: "ÄËÏÖÜäëïöüÿ" },
    Accent { mark: '\u{30a}', plain: "Aa", accented: "Åå" },
    Accent { mark: '\u{327}', plain: "Cc", accented: "Çç" },
];

/// The character to show for each letter of `text`. A combining mark takes no room of its own:
/// it joins its letter where Latin-1 has the pair, and is otherwise left out.
pub(super) fn shown_characters(text: &str) -> impl Iterator<Item = char> {
    let mut characters = text.chars().peekable();
    iter::from_fn(move || {
        let letter = characters.find(|character| !COMBINING_MARKS.contains(character))?;
        if let Some(mark) = characters.next_if(|next| COMBINING_MARKS.contains(next))
            && let Some(accented) = with_mark(letter, mark)
        {
            return Some(accented);
        }
        Some(nearest_in_latin_1(letter))
    })
}

fn with_mark(letter: char, mark: char) -> Option<char> {
    let accent = ACCENTS.iter().find(|accent| accent.mark == mark)?;
    accent.accented.chars().nth(accent.plain.find(letter)?)
}

/// Word processors put curly quotes and long dashes in text that is otherwise plain.
fn nearest_in_latin_1(character: char) -> char {
    match character {
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        '…' => '.',
        '•' => '·',
        _ => without_extended_accent(character),
    }
}

fn without_extended_accent(letter: char) -> char {
    let place = (letter as usize).wrapping_sub(FIRST_EXTENDED as usize);
    PLAIN_EXTENDED.get(place).map_or(letter, |&plain| char::from(plain))
}
