//! [`PageFile`]: one HTML file that holds a program and its data.

use std::io::{self, ErrorKind, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_xml::escape::escape;

use crate::formats::png;
use crate::platform::icon;
use crate::raster::Art;

const TEMPLATE: &str = include_str!("page.html");
const SCRIPT: &str = include_str!("page.js");
/// Any program that is built on this library exports a function of this name.
const EXPORT: &[u8] = b"modex_turn";

/// A web page that runs a program, from the disk or from any host, and asks the network for nothing.
///
/// ```no_run
/// use modex::platform::PageFile;
///
/// let program = std::fs::read("target/wasm32-unknown-unknown/release/dot.wasm")?;
/// PageFile::new(&program, "dot", "A Dot").write(&mut std::fs::File::create("dot.html")?)?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PageFile<'a> {
    program: &'a [u8],
    id: &'a str,
    title: &'a str,
    data: &'a [u8],
    icon: Option<Art>,
}

impl<'a> PageFile<'a> {
    /// A page for `program`, which is built for `wasm32-unknown-unknown`. The browser keeps its
    /// settings under `id`.
    pub fn new(program: &'a [u8], id: &'a str, title: &'a str) -> Self {
        Self { program, id, title, data: &[], icon: None }
    }

    /// The same page, with bytes that the program gets from [`Page::data`](super::Page::data).
    #[must_use]
    pub fn with_data(self, data: &'a [u8]) -> Self {
        Self { data, ..self }
    }

    /// The same page, with this picture in its tab.
    #[must_use]
    pub fn with_icon(self, icon: Art) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Writes the HTML.
    ///
    /// # Errors
    ///
    /// Fails if the program is no WebAssembly that is built on this library, or if `output` fails.
    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        if !self.program.starts_with(b"\0asm")
            || !self.program.windows(EXPORT.len()).any(|name| name == EXPORT)
        {
            return Err(io::Error::new(
                ErrorKind::InvalidInput,
                "it is no WebAssembly program that calls modex's `launch`",
            ));
        }
        let mut picture = Vec::new();
        png::encode(
            &mut picture,
            self.icon.as_ref().map_or_else(icon::usual, icon::fitted).view(),
        )?;
        // The pieces are a template's text and a name by turns, so nothing that is put in is searched again.
        for (number, piece) in TEMPLATE.split("%%").enumerate() {
            match piece {
                _ if number % 2 == 0 => write!(output, "{piece}"),
                "id" => write!(output, "{}", escape(self.id)),
                "title" => write!(output, "{}", escape(self.title.replace(char::is_control, " "))),
                "icon" => write!(output, "{}", BASE64_STANDARD.encode(&picture)),
                "program" => write!(output, "{}", packed(self.program)?),
                "data" => write!(output, "{}", packed(self.data)?),
                _ => write!(output, "{SCRIPT}"),
            }?;
        }
        Ok(())
    }
}

fn packed(bytes: &[u8]) -> io::Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}
