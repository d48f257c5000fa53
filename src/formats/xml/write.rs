//! Writing a tree of elements as XML text, indented as the Tiled map editor does it.

use std::iter;

use quick_xml::escape::escape;

use super::element::{Element, Node};
use super::text::replace_illegal;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

/// The bytes of the whole file that the nameless element `file` stands for.
pub(crate) fn to_file(file: &Element) -> Vec<u8> {
    let mut output = String::from(DECLARATION);
    write_children(&mut output, file, 0);
    output.push('\n');
    output.into_bytes()
}

fn write_element(output: &mut String, element: &Element, depth: usize) {
    output.extend(["<", &element.name]);
    for attribute in &element.attributes {
        output.extend([" ", &attribute.name, "=\"", &escape_attribute(&attribute.value), "\""]);
    }
    if element.children.is_empty() {
        output.push_str("/>");
        return;
    }
    output.push('>');
    write_children(output, element, depth + 1);
    if can_indent_children(element) {
        start_line(output, depth);
    }
    output.extend(["</", &element.name, ">"]);
}

fn write_children(output: &mut String, parent: &Element, depth: usize) {
    let indents = can_indent_children(parent);
    for node in &parent.children {
        if indents {
            start_line(output, depth);
        }
        match node {
            Node::Element(element) => write_element(output, element, depth),
            Node::Text(text) => output.push_str(&escape_text(text)),
            Node::Comment(markup) | Node::Raw(markup) => output.push_str(markup),
            Node::Unparsed(_) => {}
        }
    }
}

/// Whether each child can have a line of its own. Indents would become part of any text among them.
fn can_indent_children(parent: &Element) -> bool {
    parent.children.iter().all(|node| matches!(node, Node::Element(_) | Node::Comment(_)))
}

/// Starts a new line, indented by one space for each level of `depth`.
fn start_line(output: &mut String, depth: usize) {
    output.push('\n');
    output.extend(iter::repeat_n(' ', depth));
}

/// Escapes markup, and also the carriage return, which a reader would make a newline.
fn escape_text(text: &str) -> String {
    escape(replace_illegal(text)).replace('\r', "&#13;")
}

/// Escapes as for text, and also the newline and the tab, which a reader would make spaces.
fn escape_attribute(value: &str) -> String {
    escape_text(value).replace('\n', "&#10;").replace('\t', "&#9;")
}
