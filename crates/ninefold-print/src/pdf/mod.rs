//! Writes a document as PDF.

mod content;
mod figures;
mod fonts;
mod form;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::PageLayout;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Stream, TextStr};

use crate::Error;
use crate::drawing::rounded;
use crate::plan::Document;
use fonts::Subset;

/// The file so far, and the next free object number.
struct File {
    pdf: Pdf,
    next: Ref,
}

pub fn write(document: &Document) -> Result<Vec<u8>, Error> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalog, tree, resources, info] = [(); 4].map(|()| file.next.bump());
    let (width, height) =
        (rounded(document.layout.paper.width), rounded(document.layout.paper.height));
    let mut subsets = Vec::from_iter(document.typesetter.fonts.iter().map(Subset::new));
    let (mut pages, mut fields) = (Vec::new(), Vec::new());
    for drawings in document.pages() {
        let (drawings, id, contents) = (drawings?, file.next.bump(), file.next.bump());
        file.stream(contents, &content::of(&drawings, height, &mut subsets), |_| {});
        let widgets = form::write_fields(&mut file, &drawings, id, height);
        let mut page = file.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.pair(Name(b"Resources"), resources);
        if !widgets.is_empty() {
            page.annotations(widgets.iter().copied());
        }
        pages.push(id);
        fields.extend(widgets);
    }
    file.pdf.pages(tree).count(pages.len() as i32).kids(pages);

    let used = subsets.iter().enumerate().filter(|(_, subset)| subset.is_used());
    let fonts = used.map(|(nth, subset)| Ok((fonts::NAMES[nth], subset.write(&mut file)?)));
    let fonts: Vec<(Name, Ref)> = fonts.collect::<Result<_, Error>>()?;
    file.pdf.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(fonts);

    let form = (!fields.is_empty()).then(|| form::write(&mut file, fields)).transpose()?;
    let mut root = file.pdf.catalog(catalog);
    root.pages(tree).pairs(form.map(|form| (Name(b"AcroForm"), form)));
    if document.layout.is_book {
        let starts_right = document.layout.pages_before.is_multiple_of(2);
        root.page_layout(if starts_right {
            PageLayout::TwoPageRight
        } else {
            PageLayout::TwoPageLeft
        });
    }
    drop(root);
    file.pdf
        .document_info(info)
        .title(TextStr(document.layout.name()))
        .creator(TextStr("Ninefold"));
    Ok(file.pdf.finish())
}

impl File {
    /// Writes a compressed stream. `describe` may add entries to the stream's dictionary.
    fn stream(&mut self, id: Ref, bytes: &[u8], describe: impl FnOnce(&mut Stream)) {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        // Writing to a vector cannot fail.
        let packed = encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap_or_default();
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
    }
}
