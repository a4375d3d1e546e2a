//! Embeds the glyphs that a document uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::File;
use crate::typeset::Glyph;
use crate::typeset::font::EM;
use crate::{Error, Font};

/// What the pages call the regular font and the bold one.
pub const NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of one font that the pages have used so far.
pub struct Subset<'a> {
    pub font: &'a Font,
    codes: GlyphRemapper,
    /// The characters that each code stands for, so that the PDF can be searched and copied from.
    texts: BTreeMap<u16, String>,
}

impl<'a> Subset<'a> {
    pub fn new(font: &'a Font) -> Subset<'a> {
        Subset { font, codes: GlyphRemapper::new(), texts: BTreeMap::new() }
    }

    pub fn code_of(&mut self, glyph: &Glyph) -> u16 {
        let code = self.codes.remap(glyph.id);
        self.texts.entry(code).or_insert_with(|| glyph.text.clone());
        code
    }

    pub fn is_used(&self) -> bool {
        !self.texts.is_empty()
    }

    pub fn write(&self, file: &mut File) -> Result<Ref, Error> {
        let program = subsetter::subset(self.font.bytes(), 0, &self.codes)
            .map_err(|error| Error::Font(error.to_string()))?;
        let name = format!("{}+{}", tag(&program), self.font.name());
        let (name, is_cff) = (Name(name.as_bytes()), program.starts_with(b"OTTO"));
        let [font, glyphs, to_unicode] = [(); 3].map(|()| file.next.bump());
        let descriptor = embed(file, self.font, name, &program, FontFlags::SYMBOLIC);

        let mut outer = file.pdf.type0_font(font);
        outer.base_font(name).encoding_predefined(Name(b"Identity-H"));
        outer.descendant_font(glyphs).to_unicode(to_unicode);
        drop(outer);
        let mut inner = file.pdf.cid_font(glyphs);
        inner.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        inner.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if !is_cff {
            inner.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = self.codes.remapped_gids().map(|glyph| self.font.advance(glyph) * EM);
        inner.widths().consecutive(0, widths);
        drop(inner);

        let mut map = UnicodeCmap::new(Name(b"Ninefold"), IDENTITY);
        for (&code, text) in self.texts.iter().filter(|(_, text)| !text.is_empty()) {
            map.pair_with_multiple(code, text.chars());
        }
        file.stream(to_unicode, &map.finish(), |_| {});
        Ok(font)
    }
}

/// Writes a font program, and gives its descriptor.
pub fn embed(file: &mut File, font: &Font, name: Name, program: &[u8], flags: FontFlags) -> Ref {
    let (id, stream, is_cff) = (file.next.bump(), file.next.bump(), program.starts_with(b"OTTO"));
    file.stream(stream, program, |stream| {
        match is_cff {
            true => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
            false => stream.pair(Name(b"Length1"), program.len() as i32),
        };
    });
    let metrics = font.parsed.metrics();
    let bounds = metrics.bounds;
    let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max];
    let line = metrics.h_line().map_or([top, bottom], |line| [line.ascender, line.descender]);
    let [left, bottom, right, top, ascent, descent, cap_height] =
        [left, bottom, right, top, line[0], line[1], metrics.cap_height.unwrap_or(top)]
            .map(|units| (font.ems(units.to_f64() as f32) * EM).round());
    let mut descriptor = file.pdf.font_descriptor(id);
    descriptor.name(name).flags(flags).bbox(Rect::new(left, bottom, right, top)).italic_angle(0.0);
    // The stem width is a guess. A PDF reader needs it only if the font is not embedded.
    descriptor.ascent(ascent).descent(descent).cap_height(cap_height).stem_v(80.0);
    if is_cff {
        descriptor.font_file3(stream)
    } else {
        descriptor.font_file2(stream)
    };
    id
}

/// Six capitals that tell this subset from another of the same font.
fn tag(program: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(program);
    (0..6).map(|nth| char::from(b'A' + (crc.sum() / 26_u32.pow(nth) % 26) as u8)).collect()
}
