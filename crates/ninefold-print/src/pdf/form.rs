//! The form fields of a fillable PDF: cells that can be typed in.

use pdf_writer::types::{AnnotationFlags, FieldFlags, FieldType, FontFlags, Quadding};
use pdf_writer::writers::Form;
use pdf_writer::{Name, Rect, Ref, Str, TextStr};

use super::{File, fonts};
use crate::drawing::{Drawing, Field, rounded};
use crate::typeset::font::{EM, INTER};
use crate::{Error, Font};

const FONT: &str = "Entry";
/// Dark blue, as if in ink.
const COLOUR: &str = "0.05 0.2 0.6 rg";

/// Writes one page's fields in reading order, which is also the order of the Tab key.
pub fn write_fields(file: &mut File, drawings: &[Drawing], page: Ref, height: f32) -> Vec<Ref> {
    let mut ids = Vec::new();
    for Drawing { origin, fields, .. } in drawings {
        for Field { name, corner, side, text_size, most_characters } in fields {
            let (id, left, top) =
                (file.next.bump(), origin.x + corner.x, height - origin.y - corner.y);
            let appearance = format!("/{FONT} {} Tf {COLOUR}", rounded(*text_size));
            let mut field = file.pdf.form_field(id);
            field
                .field_type(FieldType::Text)
                .partial_name(TextStr(name))
                .alternate_name(TextStr(name));
            field.field_flags(FieldFlags::DO_NOT_SPELL_CHECK).text_max_len(*most_characters as i32);
            field
                .vartext_default_appearance(Str(appearance.as_bytes()))
                .vartext_quadding(Quadding::Center);
            let [left, bottom, right, top] = [left, top - side, left + side, top].map(rounded);
            let mut widget = field.into_annotation();
            widget
                .rect(Rect::new(left, bottom, right, top))
                .flags(AnnotationFlags::PRINT)
                .page(page);
            widget.border(0.0, 0.0, 0.0, None);
            ids.push(id);
        }
    }
    ids
}

/// Writes the form's dictionary. Its font is embedded whole and not as a subset, because a PDF
/// reader needs the font's own character map to show what is typed.
pub fn write(file: &mut File, fields: Vec<Ref>) -> Result<Ref, Error> {
    let (font, form, font_id) = (Font::new(INTER)?, file.next.bump(), file.next.bump());
    let name = font.name();
    let descriptor =
        fonts::embed(file, &font, Name(name.as_bytes()), INTER, FontFlags::NON_SYMBOLIC);
    let width = |character: char| {
        let glyph = font.parsed.charmap().map_unicode(character).unwrap_or_default();
        (font.advance(glyph.to_u32() as u16) * EM).round()
    };
    let mut entry = file.pdf.indirect(font_id).dict();
    entry.pair(Name(b"Type"), Name(b"Font")).pair(Name(b"Subtype"), Name(b"TrueType"));
    entry.pair(Name(b"BaseFont"), Name(name.as_bytes())).pair(Name(b"FontDescriptor"), descriptor);
    entry.pair(Name(b"Encoding"), Name(b"WinAnsiEncoding"));
    entry.pair(Name(b"FirstChar"), i32::from(b' ')).pair(Name(b"LastChar"), i32::from(b'~'));
    entry.insert(Name(b"Widths")).array().items((' '..='~').map(width));
    drop(entry);

    let mut dictionary = file.pdf.indirect(form).start::<Form>();
    dictionary.fields(fields).default_appearance(Str(format!("/{FONT} 0 Tf {COLOUR}").as_bytes()));
    dictionary.default_resources().fonts().pair(Name(FONT.as_bytes()), font_id);
    Ok(form)
}
