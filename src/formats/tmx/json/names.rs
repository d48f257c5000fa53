//! Which keys of Tiled's JSON stand for which elements and attributes of its XML.

/// A key that holds a list of objects, each of which is an element.
pub(super) struct ListKey {
    /// The name of the element whose object has the key.
    pub(super) owner: &'static str,
    pub(super) key: &'static str,
    /// The element that XML puts around the items, if it has one.
    pub(super) wrapper: Option<&'static str>,
    pub(super) item: &'static str,
}

pub(super) const LISTS: [ListKey; 9] = [
    ListKey { owner: "map", key: "tilesets", wrapper: None, item: "tileset" },
    ListKey { owner: "objectgroup", key: "objects", wrapper: None, item: "object" },
    ListKey { owner: "tileset", key: "terrains", wrapper: Some("terraintypes"), item: "terrain" },
    ListKey { owner: "tileset", key: "wangsets", wrapper: Some("wangsets"), item: "wangset" },
    ListKey { owner: "wangset", key: "colors", wrapper: None, item: "wangcolor" },
    ListKey { owner: "wangset", key: "cornercolors", wrapper: None, item: "wangcornercolor" },
    ListKey { owner: "wangset", key: "edgecolors", wrapper: None, item: "wangedgecolor" },
    ListKey { owner: "wangset", key: "wangtiles", wrapper: None, item: "wangtile" },
    ListKey { owner: "tile", key: "animation", wrapper: Some("animation"), item: "frame" },
];

/// The keys of the `owner` element's object that each hold one object, which is an element of the
/// same name.
pub(super) fn single_keys(owner: &str) -> &'static [&'static str] {
    match owner {
        "map" => &["editorsettings"],
        "editorsettings" => &["chunksize", "export"],
        "tileset" => &["editorsettings", "tileoffset", "grid", "transformations"],
        "tile" => &["objectgroup"],
        "template" => &["tileset", "object"],
        "object" => &["text"],
        _ => &[],
    }
}

/// The `type` of each kind of layer, and the name of its element.
pub(super) const LAYER_TYPES: [(&str, &str); 4] = [
    ("tilelayer", "layer"),
    ("objectgroup", "objectgroup"),
    ("imagelayer", "imagelayer"),
    ("group", "group"),
];

/// The keys that describe a picture, and the attribute of an `<image>` for each.
pub(super) const IMAGE_KEYS: [(&str, &str); 4] = [
    ("image", "source"),
    ("imagewidth", "width"),
    ("imageheight", "height"),
    ("transparentcolor", "trans"),
];

/// The keys of a tile layer that are attributes of its `<data>`.
pub(super) const DATA_KEYS: [&str; 2] = ["encoding", "compression"];
/// The keys that an edit takes away when it gives them their usual value.
pub(super) const OPTIONAL_KEYS: [&str; 6] =
    ["backgroundcolor", "tintcolor", "parallaxx", "parallaxy", "offsetx", "offsety"];
/// The keys of an object that are true if it has an empty element of that name.
pub(super) const SHAPE_FLAGS: [&str; 3] = ["point", "ellipse", "capsule"];
pub(super) const PATH_KEYS: [&str; 2] = ["polygon", "polyline"];
/// The keys that hold a list of numbers, which in XML is one attribute.
pub(super) const NUMBER_LISTS: [&str; 2] = ["terrain", "wangid"];

/// Whether the `type` of this element's object only says what kind of element it is.
pub(super) fn is_known_by_type(element: &str) -> bool {
    matches!(element, "map" | "tileset" | "template")
        || LAYER_TYPES.iter().any(|&(_, name)| name == element)
}

/// The attributes that are text, even if they look like a number.
pub(super) const TEXT_ATTRIBUTES: [&str; 15] = [
    "name",
    "type",
    "class",
    "source",
    "image",
    "template",
    "version",
    "tiledversion",
    "color",
    "backgroundcolor",
    "tintcolor",
    "fontfamily",
    "target",
    "format",
    "propertytype",
];

pub(super) const BOOLEAN_ATTRIBUTES: [&str; 16] = [
    "visible",
    "infinite",
    "locked",
    "repeatx",
    "repeaty",
    "wrap",
    "bold",
    "italic",
    "underline",
    "strikeout",
    "kerning",
    "hflip",
    "vflip",
    "dflip",
    "rotate",
    "preferuntransformed",
];
