//! A tile's [`Attributes`], such as its solid sides, as custom properties of that tile in a Tiled
//! map.
//!
//! Each flag is a property of its own. A map may spell a name with `_` in place of `-`.

use crate::level::{Attributes, Properties, Value};

/// The property that is short for all four solid sides.
const SOLID_PROPERTY: &str = "solid";
/// The property that keeps the top four bits of a tile's byte in an [ATT
/// file](crate::formats::att). They mean nothing to us, but must survive a conversion.
const SPARE_BITS_PROPERTY: &str = "att-spare-bits";
const SPARE_BITS_SHIFT: u32 = 4;

/// The attributes that a tile's `properties` state.
pub(super) fn from_properties(properties: &Properties) -> Attributes {
    let mut attributes = Attributes::NONE;
    if let Some(&Value::Int(bits)) = properties.get(SPARE_BITS_PROPERTY) {
        attributes = Attributes::from_byte((bits as u8) << SPARE_BITS_SHIFT);
    }
    // The short form comes first, so that a side that is named overrides it.
    if let Some(value) = properties.get(SOLID_PROPERTY) {
        attributes = attributes.with(Attributes::SOLID, value.is_on());
    }
    for &(name, flag) in Attributes::NAMED.iter() {
        let value = properties.get(name).or_else(|| properties.get(&with_underscores(name)));
        if let Some(value) = value {
            attributes = attributes.with(flag, value.is_on());
        }
    }
    attributes
}

/// A tile's `properties` without those that its attributes stand for. A `solid` that is not on
/// stays, since other games mean something by it.
pub(super) fn others_of(properties: &Properties) -> Properties {
    let mut others = replaced_in(properties, Attributes::NONE);
    if let Some(value) = properties.get(SOLID_PROPERTY).filter(|value| !value.is_on()) {
        others.set(SOLID_PROPERTY, value.clone());
    }
    others
}

/// The properties that state `attributes`, after these `others`.
pub(super) fn to_properties(attributes: Attributes, others: &Properties) -> Properties {
    let mut properties = others.clone();
    add_properties(&mut properties, attributes);
    properties
}

/// A copy of `properties` that states these `attributes`, in place of any that it stated.
pub(super) fn replaced_in(properties: &Properties, attributes: Attributes) -> Properties {
    let mut replaced = properties.clone();
    let flag_names = Attributes::NAMED.iter().map(|&(name, _)| name);
    for name in flag_names.chain([SOLID_PROPERTY, SPARE_BITS_PROPERTY]) {
        replaced.remove(name);
        replaced.remove(&with_underscores(name));
    }
    add_properties(&mut replaced, attributes);
    replaced
}

fn add_properties(properties: &mut Properties, attributes: Attributes) {
    for &(name, flag) in Attributes::NAMED.iter() {
        if attributes.contains(flag) {
            properties.set(name, Value::Bool(true));
        }
    }
    let spare_bits = attributes.to_byte() >> SPARE_BITS_SHIFT;
    if spare_bits != 0 {
        properties.set(SPARE_BITS_PROPERTY, Value::Int(spare_bits.into()));
    }
}

fn with_underscores(name: &str) -> String {
    name.replace('-', "_")
}
