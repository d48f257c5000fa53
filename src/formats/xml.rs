//! An XML tree that keeps all that it is given, so that saving loses nothing.

use std::fmt::{Display, Write};
use std::io::BufRead;
use std::ops::Range;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::Cause;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) children: Vec<Node>,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    Element(Element),
    Text(String),
    /// A comment, a DOCTYPE or an instruction, on a line of its own.
    Aside(String),
    /// Markup to write as it is.
    Raw(String),
    /// Where a layer's cells are in the text that was parsed. There can be millions of elements
    /// there, so they never become a tree.
    Unparsed(Range<usize>),
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub(super) fn text_of(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Cause> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err("it is not UTF-8 text".into()),
    }
}

/// Parses `text` into a nameless element that holds the root and whatever is around it.
pub(super) fn parse(text: &str) -> Result<Element, Cause> {
    let mut reader = Reader::from_str(text);
    read_all(&mut reader, text).map_err(|cause| {
        let read = &text.as_bytes()[..(reader.buffer_position() as usize).min(text.len())];
        format!("line {}: {cause}", read.split(|&byte| byte == b'\n').count()).into()
    })
}

fn read_all(reader: &mut Reader<&[u8]>, text: &str) -> Result<Element, Cause> {
    let (mut current, mut around) = (Element::default(), Vec::new());
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event()? {
            Event::Start(_) | Event::Empty(_) if around.len() >= MAX_DEPTH => {
                return Err(format!(
                    "elements are nested {} deep; the limit is {MAX_DEPTH}",
                    MAX_DEPTH + 1
                )
                .into());
            }
            Event::Start(tag) if current.name == "layer" && tag.name().0 == "data" => {
                let first = reader.buffer_position() as usize;
                let length = text[first..].find("</data").ok_or("it is cut off inside <data>")?;
                reader.stream().consume(length);
                reader.read_to_end(tag.name())?;
                let children = vec![Node::Unparsed(first..first + length)];
                current.push(Element { children, ..Element::of_tag(&tag)? });
            }
            Event::Start(tag) => {
                around.push(std::mem::replace(&mut current, Element::of_tag(&tag)?))
            }
            Event::Empty(tag) => current.push(Element::of_tag(&tag)?),
            Event::End(_) => {
                let done =
                    std::mem::replace(&mut current, around.pop().ok_or("an end tag has no start")?);
                current.push(done.without_indents());
            }
            Event::Text(part) => current.push_text(&part.xml10_content()),
            Event::CData(part) => current.push_text(&part.xml10_content()),
            Event::GeneralRef(_) => current
                .push_text(&escape::unescape(&text[start..reader.buffer_position() as usize])?),
            Event::Decl(_) => {}
            Event::Comment(_) | Event::PI(_) | Event::DocType(_) => {
                current
                    .children
                    .push(Node::Aside(text[start..reader.buffer_position() as usize].to_owned()));
            }
            Event::Eof if around.is_empty() => return Ok(current.without_indents()),
            Event::Eof => return Err(format!("it is cut off inside <{}>", current.name).into()),
        }
    }
}

impl Element {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(super) fn of_tag(tag: &BytesStart<'_>) -> Result<Self, Cause> {
        let mut element = Self::new(tag.name().0);
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            element.attributes.push((attribute.key.0.to_owned(), legal(&value)));
        }
        Ok(element)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// An attribute's number, if it is there.
    pub(super) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Cause> {
        let parse = |value: &str| {
            let is_finite = value.trim().parse().is_ok_and(f64::is_finite);
            let number = value.trim().parse().ok().filter(|_| is_finite);
            number.ok_or_else(|| {
                format!("<{}> has {name}={value:.40?}, which is not a number in range", self.name)
                    .into()
            })
        };
        self.get(name).map(parse).transpose()
    }

    pub(super) fn require<T: FromStr>(&self, name: &str) -> Result<T, Cause> {
        self.number(name)?.ok_or_else(|| format!("<{}> has no {name}", self.name).into())
    }

    /// Whether an attribute is on, if it is there.
    pub(super) fn switch(&self, name: &str) -> Option<bool> {
        self.get(name)
            .map(|value| value.trim() != "0" && !value.trim().eq_ignore_ascii_case("false"))
    }

    pub(super) fn set(&mut self, name: &str, value: impl Display) {
        match self.attributes.iter_mut().find(|(own, _)| own == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.attributes.push((name.to_owned(), value.to_string())),
        }
    }

    pub(super) fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    /// Leaves the attribute out if it has the value that readers assume.
    pub(super) fn with_unless<T: Display + PartialEq>(
        self,
        name: &str,
        value: T,
        assumed: T,
    ) -> Self {
        if value == assumed { self } else { self.with(name, value) }
    }

    pub(super) fn push(&mut self, child: Self) {
        self.children.push(Node::Element(child));
    }

    /// Removes the child elements that are `unwanted`.
    pub(super) fn remove(&mut self, unwanted: impl Fn(&Self) -> bool) {
        self.children.retain(|node| !matches!(node, Node::Element(child) if unwanted(child)));
    }

    pub(super) fn unset(&mut self, name: &str) {
        self.attributes.retain(|(own, _)| own != name);
    }

    pub(super) fn with_children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children.into_iter().map(Node::Element));
        self
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children
            .iter()
            .filter_map(|node| if let Node::Element(element) = node { Some(element) } else { None })
    }

    pub(super) fn elements_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.children
            .iter_mut()
            .filter_map(|node| if let Node::Element(element) = node { Some(element) } else { None })
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.elements().filter(move |element| element.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.elements().find(|element| element.name == name)
    }

    pub(super) fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.elements_mut().find(|element| element.name == name)
    }

    /// The root of a parsed file, which must have this name.
    pub(super) fn root(&self, name: &str) -> Result<&Self, Cause> {
        match self.elements().next() {
            Some(root) if root.name == name => Ok(root),
            Some(root) => Err(format!("it holds a <{}>, not a <{name}>", root.name).into()),
            None => Err(format!("it holds no <{name}>").into()),
        }
    }

    pub(super) fn text(&self) -> String {
        self.children
            .iter()
            .filter_map(|node| if let Node::Text(text) = node { Some(text.as_str()) } else { None })
            .collect()
    }

    /// The file that this nameless element stands for, indented as Tiled does it.
    pub(super) fn to_file(&self) -> Vec<u8> {
        let mut text = String::from(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
        self.write_children(&mut text, 0);
        (text + "\n").into_bytes()
    }

    fn write(&self, text: &mut String, depth: usize) {
        _ = write!(text, "<{}", self.name);
        for (name, value) in &self.attributes {
            _ = write!(
                text,
                " {name}=\"{}\"",
                escaped(value).replace('\n', "&#10;").replace('\t', "&#9;")
            );
        }
        if self.children.is_empty() {
            return text.push_str("/>");
        }
        text.push('>');
        if self.write_children(text, depth + 1) {
            _ = write!(text, "\n{:depth$}", "");
        }
        _ = write!(text, "</{}>", self.name);
    }

    /// Returns whether they went on lines of their own, which they do unless some are text.
    fn write_children(&self, text: &mut String, depth: usize) -> bool {
        let indents =
            self.children.iter().all(|node| matches!(node, Node::Element(_) | Node::Aside(_)));
        for node in &self.children {
            if indents {
                _ = write!(text, "\n{:depth$}", "");
            }
            match node {
                Node::Element(element) => element.write(text, depth),
                Node::Text(part) => text.push_str(&escaped(part)),
                Node::Aside(markup) | Node::Raw(markup) => text.push_str(markup),
                Node::Unparsed(_) => {}
            }
        }
        indents
    }

    fn push_text(&mut self, part: &str) {
        let part = &legal(part);
        match self.children.last_mut() {
            Some(Node::Text(text)) => text.push_str(part),
            _ => self.children.push(Node::Text(part.to_owned())),
        }
    }

    fn without_indents(mut self) -> Self {
        let is_words =
            |node: &Node| matches!(node, Node::Text(text) if !text.trim_ascii().is_empty());
        if self.elements().next().is_some()
            && (self.name.is_empty() || !self.children.iter().any(is_words))
        {
            self.children.retain(|node| !matches!(node, Node::Text(_)));
        }
        self
    }
}

/// XML has no way at all to write most control characters. They are replaced on reading too, so that
/// a file means the same before and after it is saved.
fn legal(text: &str) -> String {
    let is_illegal = |letter: char| {
        letter < ' ' && !"\t\n\r".contains(letter) || "\u{fffe}\u{ffff}".contains(letter)
    };
    text.replace(is_illegal, "\u{fffd}")
}

fn escaped(text: &str) -> String {
    escape::escape(legal(text)).replace('\r', "&#13;")
}
