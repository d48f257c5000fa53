//! Parsing XML text into a tree of elements. The cells in a Tiled map's layers are left unparsed,
//! since there can be millions of them.

use std::io::BufRead;
use std::mem;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::element::{Attribute, Element, Node};
use super::text::replace_illegal;
use crate::formats::error::Cause;

/// How deep elements may be nested. The code that walks a tree is recursive.
pub(crate) const MAX_DEPTH: usize = 64;

/// Parses `text` into a nameless element that holds the root and whatever is around it.
/// An error names the line at which parsing stopped.
pub(crate) fn parse(text: &str) -> Result<Element, Cause> {
    let mut parser = Parser {
        text,
        reader: Reader::from_str(text),
        current: Element::default(),
        ancestors: Vec::new(),
    };
    match parser.read_to_end() {
        Ok(()) => Ok(without_indents(parser.current)),
        Err(cause) => Err(format!("line {}: {cause}", parser.line_number()).into()),
    }
}

/// An element with the name and the attributes of `tag`, and nothing inside.
pub(crate) fn element_of_tag(tag: &BytesStart<'_>) -> Result<Element, Cause> {
    let mut element = Element::new(tag.name().0);
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let name = attribute.key.0.to_owned();
        let value = replace_illegal(&attribute.normalized_value(XmlVersion::Implicit1_0)?);
        element.attributes.push(Attribute { name, value });
    }
    Ok(element)
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// The innermost element whose end tag has not been read yet.
    current: Element,
    /// The elements around `current`, from the outermost.
    ancestors: Vec<Element>,
}

impl Parser<'_> {
    fn read_to_end(&mut self) -> Result<(), Cause> {
        let text = self.text;
        loop {
            let start = self.position();
            match self.reader.read_event()? {
                Event::Start(tag) => self.start_element(&tag)?,
                Event::End(_) => self.end_element()?,
                Event::Empty(tag) => {
                    self.check_depth()?;
                    self.current.push(element_of_tag(&tag)?);
                }
                Event::Text(part) => self.add_text(&part.xml10_content()),
                Event::CData(part) => self.add_text(&part.xml10_content()),
                Event::GeneralRef(_) => {
                    let reference = &text[start..self.position()];
                    self.add_text(&escape::unescape(reference)?);
                }
                Event::Comment(_) | Event::PI(_) | Event::DocType(_) => {
                    let markup = text[start..self.position()].to_owned();
                    self.current.children.push(Node::Comment(markup));
                }
                // A file that we write gets our own declaration.
                Event::Decl(_) => {}
                Event::Eof if self.ancestors.is_empty() => return Ok(()),
                Event::Eof => {
                    return Err(format!("it is cut off inside <{}>", self.current.name).into());
                }
            }
        }
    }

    fn start_element(&mut self, tag: &BytesStart<'_>) -> Result<(), Cause> {
        self.check_depth()?;
        if self.current.name == "layer" && tag.name().0 == "data" {
            return self.skip_cells(tag);
        }
        let parent = mem::replace(&mut self.current, element_of_tag(tag)?);
        self.ancestors.push(parent);
        Ok(())
    }

    fn end_element(&mut self) -> Result<(), Cause> {
        let parent = self.ancestors.pop().ok_or("an end tag has no start")?;
        let finished = mem::replace(&mut self.current, parent);
        self.current.push(without_indents(finished));
        Ok(())
    }

    /// Adds a layer's `<data>`, whose start is `tag`, and only notes where its contents are.
    fn skip_cells(&mut self, tag: &BytesStart<'_>) -> Result<(), Cause> {
        let start = self.position();
        let length = self.text[start..].find("</data").ok_or("it is cut off inside <data>")?;
        self.reader.stream().consume(length);
        self.reader.read_to_end(tag.name())?;
        let mut data = element_of_tag(tag)?;
        data.children = vec![Node::Unparsed(start..start + length)];
        self.current.push(data);
        Ok(())
    }

    fn add_text(&mut self, part: &str) {
        let part = replace_illegal(part);
        match self.current.children.last_mut() {
            Some(Node::Text(text)) => text.push_str(&part),
            _ => self.current.children.push(Node::Text(part)),
        }
    }

    /// Fails if a child of the current element would be too deep.
    fn check_depth(&self) -> Result<(), Cause> {
        let depth = self.ancestors.len() + 1;
        if depth > MAX_DEPTH {
            return Err(
                format!("elements are nested {depth} deep; the limit is {MAX_DEPTH}").into()
            );
        }
        Ok(())
    }

    /// How many bytes of the text have been read.
    fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    /// The line that reading has reached, counted from 1.
    fn line_number(&self) -> usize {
        let bytes_read = self.text.bytes().take(self.position());
        bytes_read.filter(|&byte| byte == b'\n').count() + 1
    }
}

/// Drops the text between child elements if it is only white space, since writing indents them
/// afresh. Text around the root of a file is always dropped.
fn without_indents(mut element: Element) -> Element {
    let has_elements = element.elements().next().is_some();
    let is_whole_file = element.name.is_empty();
    if has_elements && (is_whole_file || !element.children.iter().any(is_visible_text)) {
        element.children.retain(|node| !matches!(node, Node::Text(_)));
    }
    element
}

fn is_visible_text(node: &Node) -> bool {
    matches!(node, Node::Text(text) if !text.trim_ascii().is_empty())
}
