//! A font file, and its glyphs' shapes.

use std::fmt;
use std::sync::Arc;

use harfrust::GlyphId;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::font::name::NameId;

use crate::Error;

pub const INTER: &[u8] = include_bytes!("../../fonts/Inter-Regular.ttf");
pub const INTER_BOLD: &[u8] = include_bytes!("../../fonts/Inter-Bold.ttf");

/// Outlines and PDF widths are in thousandths of the font's size.
pub const EM: f32 = 1000.0;

/// A TrueType or OpenType font. From a font collection, the first font is used.
#[derive(Clone)]
pub struct Font {
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub(crate) parsed: harfrust::Font,
}

impl Font {
    /// Reads a font file's contents.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Font, Error> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(bytes);
        let parsed = harfrust::Font::new(Arc::clone(&bytes), 0)
            .filter(|font| font.units_per_em() > 0 && !font.outline_glyphs().is_empty())
            .ok_or_else(|| {
                Error::Font("it is no TrueType or OpenType font with outlines".into())
            })?;
        Ok(Font { bytes, parsed })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// The font's PostScript name, reduced to ASCII letters, digits and hyphens.
    pub(crate) fn name(&self) -> String {
        let name =
            self.parsed.names().get(NameId::POSTSCRIPT_NAME).and_then(|it| it.english_or_first());
        let characters = name.into_iter().flat_map(|name| name.name().chars());
        let name =
            String::from_iter(characters.filter(|&it| it.is_ascii_alphanumeric() || it == '-'));
        if name.is_empty() { "Font".into() } else { name }
    }

    /// A length in the font's own units, as a share of its size.
    pub(crate) fn ems(&self, units: f32) -> f32 {
        units / f32::from(self.parsed.units_per_em())
    }

    pub(crate) fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.parsed.glyph_metrics().h_advance(GlyphId::from(glyph)))
    }

    /// Sends a glyph's outline to `sink`, at a font size of [`EM`] and with y running up.
    pub(crate) fn draw(&self, glyph: u16, sink: &mut dyn PathSink) -> Result<(), Error> {
        let Some(outline) = self.parsed.outline_glyphs().get(glyph.into()) else { return Ok(()) };
        let drawn =
            outline.draw(&DrawOptions::new().with_ppem(Some(EM)), DrawMemory::Scratch, sink);
        drawn.map(drop).map_err(|_| Error::Font(format!("glyph {glyph} is damaged")))
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Font").field(&self.name()).finish()
    }
}
