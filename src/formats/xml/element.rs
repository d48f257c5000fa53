//! An XML element, and the ways to look into one and to change it.

use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use crate::formats::error::Cause;

/// An element with all that is inside it. A whole file is an element with no name, which holds the
/// root and whatever is around the root.
#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
    pub(crate) name: String,
    /// The attributes, in the order in which they are written.
    pub(super) attributes: Vec<Attribute>,
    pub(crate) children: Vec<Node>,
    /// The keys of the JSON object that the element stands for, if it was read from one.
    pub(crate) json_keys: Option<Arc<JsonKeys>>,
}

/// The keys of a JSON object, in their order, and what each held.
pub(crate) type JsonKeys = IndexMap<String, JsonSource>;

/// What a key of a JSON object held.
#[derive(Clone, Debug)]
pub(crate) enum JsonSource {
    /// This text, which is written again unless the element has come to say otherwise.
    Text(Box<RawValue>),
    /// A list, which has become children of the element.
    List,
    /// An object, which has become children of the element.
    Object,
}

/// A name and a value in an element's tag.
#[derive(Clone, Debug)]
pub(super) struct Attribute {
    pub(super) name: String,
    pub(super) value: String,
}

/// One of the things inside an element.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    Element(Element),
    Text(String),
    /// The markup of a comment, a DOCTYPE or an instruction. It is written on a line of its own.
    Comment(String),
    /// Markup to write just as it is.
    Raw(String),
    /// Where the cells of a Tiled map's layer are in the text that was parsed. There can be
    /// millions of elements there, so they never become a tree.
    Unparsed(Range<usize>),
}

impl Node {
    /// The element that this node is, if it is one.
    pub(crate) fn as_element(&self) -> Option<&Element> {
        match self {
            Self::Element(element) => Some(element),
            _ => None,
        }
    }

    fn as_element_mut(&mut self) -> Option<&mut Element> {
        match self {
            Self::Element(element) => Some(element),
            _ => None,
        }
    }
}

impl Element {
    /// An element with no attributes, and nothing inside.
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The value of the attribute with this name.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let attribute = self.attributes.iter().find(|attribute| attribute.name == name)?;
        Some(&attribute.value)
    }

    /// The value of an attribute, unless it is missing or empty.
    pub(crate) fn get_non_empty(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !value.is_empty())
    }

    /// The name and the value of each attribute.
    pub(crate) fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|attribute| (attribute.name.as_str(), attribute.value.as_str()))
    }

    /// Adds an attribute that the element does not have yet.
    pub(crate) fn add(&mut self, name: &str, value: String) {
        self.attributes.push(Attribute { name: name.to_owned(), value });
    }

    /// An attribute's number, unless it is missing or blank. Fails if it is not finite, or does not fit in `T`.
    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Cause> {
        let Some(value) = self.get(name).map(str::trim).filter(|value| !value.is_empty()) else {
            return Ok(None);
        };
        // Some programs write a whole number as `16.0`.
        if let Ok(exact) = value.parse::<f64>()
            && exact.is_finite()
            && let Ok(number) = value.parse().or_else(|_| exact.to_string().parse())
        {
            return Ok(Some(number));
        }
        let element = &self.name;
        Err(format!("<{element}> has {name}={value:.40?}, which is not a number in range").into())
    }

    /// An attribute's number, or `assumed` if it is not there.
    pub(crate) fn number_or<T: FromStr>(&self, name: &str, assumed: T) -> Result<T, Cause> {
        Ok(self.number(name)?.unwrap_or(assumed))
    }

    /// An attribute's number. Fails if it is not there.
    pub(crate) fn required_number<T: FromStr>(&self, name: &str) -> Result<T, Cause> {
        match self.number(name)? {
            Some(number) => Ok(number),
            None => Err(format!("<{}> has no {name}", self.name).into()),
        }
    }

    /// An attribute's number, where one that is not valid counts as missing.
    pub(crate) fn number_if_valid<T: FromStr>(&self, name: &str) -> Option<T> {
        self.number(name).unwrap_or(None)
    }

    /// Whether an attribute is on, if it is there. Anything but `0` and `false` is on.
    pub(crate) fn boolean(&self, name: &str) -> Option<bool> {
        let value = self.get(name)?.trim();
        Some(value != "0" && !value.eq_ignore_ascii_case("false"))
    }

    /// Changes an attribute where it stands, or adds it after the others.
    pub(crate) fn set(&mut self, name: &str, value: impl Display) {
        let value = value.to_string();
        match self.attributes.iter_mut().find(|attribute| attribute.name == name) {
            Some(attribute) => attribute.value = value,
            None => self.attributes.push(Attribute { name: name.to_owned(), value }),
        }
    }

    /// Removes an attribute.
    pub(crate) fn unset(&mut self, name: &str) {
        self.attributes.retain(|attribute| attribute.name != name);
    }

    /// The same element, with an attribute set.
    pub(crate) fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    /// The same element, with an attribute set unless its value is the one that readers assume.
    pub(crate) fn with_unless<T: Display + PartialEq>(
        self,
        name: &str,
        value: T,
        assumed: T,
    ) -> Self {
        if value == assumed { self } else { self.with(name, value) }
    }

    /// The child elements, without the text and comments between them.
    pub(crate) fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(Node::as_element)
    }

    /// The child elements, for changing them.
    pub(crate) fn elements_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.children.iter_mut().filter_map(Node::as_element_mut)
    }

    /// Every child element with this name.
    pub(crate) fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.elements().filter(move |element| element.name == name)
    }

    /// The first child element with this name.
    pub(crate) fn child(&self, name: &str) -> Option<&Self> {
        self.elements().find(|element| element.name == name)
    }

    /// The first child element with this name, for changing it.
    pub(crate) fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.elements_mut().find(|element| element.name == name)
    }

    /// The root element of a whole file. Fails unless it has this name.
    pub(crate) fn root(&self, name: &str) -> Result<&Self, Cause> {
        match self.elements().next() {
            Some(root) if root.name == name => Ok(root),
            Some(root) => Err(format!("it holds a <{}>, not a <{name}>", root.name).into()),
            None => Err(format!("it holds no <{name}>").into()),
        }
    }

    /// All the text that is directly inside this element.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        for node in &self.children {
            if let Node::Text(part) = node {
                text.push_str(part);
            }
        }
        text
    }

    /// Adds a child element after the others.
    pub(crate) fn push(&mut self, child: Self) {
        self.children.push(Node::Element(child));
    }

    /// Removes each child element for which `is_unwanted` is true.
    pub(crate) fn remove_children(&mut self, is_unwanted: impl Fn(&Self) -> bool) {
        self.children.retain(|node| !node.as_element().is_some_and(&is_unwanted));
    }
}
