//! Bytes become text as UTF-8, as UTF-16 by its mark, or as the caller says.

use ninefold_formats::{Encoding, Setting, Unreadable};

use crate::*;

fn named(name: &str) -> ReadOptions {
    ReadOptions::new().encoding(Encoding::named(name).unwrap())
}

#[test]
fn one_bad_byte_spoils_no_other_character_and_is_named_once() {
    let bytes = [A.as_bytes(), " Zoë ".as_bytes(), b"\xe9\n", B.as_bytes(), b" caf\xe9\n"].concat();
    let records = records(bytes);
    assert_eq!(records[0].label(), Some("Zoë \u{fffd}"));
    let settings = |record: &Record| Vec::from_iter(record.notices().iter().map(|it| it.setting()));
    assert_eq!(
        [settings(&records[0]), settings(&records[1])],
        [vec![Some(Setting::Encoding)], vec![]]
    );
    assert_eq!(described(records), [A, B]);
}

#[test]
fn a_named_encoding_keeps_the_accents() {
    let bytes = [b"name,puzzle\nZo\xeb,", A.as_bytes()].concat();
    let record = records_with(&bytes, named("windows-1252")).remove(0);
    assert_eq!((record.label(), record.notices()), (Some("Zoë"), &[][..]));
    assert_eq!(only(&bytes).notices().len(), 1);
    assert!(Encoding::named("klingon").is_none());
}

#[test]
fn utf_16_without_its_mark_must_be_named() {
    let bytes = Vec::from_iter(A.encode_utf16().flat_map(u16::to_le_bytes));
    let error = Reader::new(&bytes[..], ReadOptions::new()).read_to_end().unwrap_err();
    let fault = error.get_ref().unwrap().downcast_ref::<Unreadable>().unwrap();
    assert_eq!(fault.setting(), Some(Setting::Encoding));
    assert_eq!(described(records_with(&bytes, named("utf-16le"))), [A]);
}

#[test]
fn gzip_may_have_several_members_and_padding() {
    let members = [gzip(format!("{A}\n").as_bytes()), gzip(B.as_bytes()), vec![0; 500]];
    assert_eq!(read(members.concat()), [A, B]);
}

#[test]
fn other_containers_are_refused_by_name() {
    for (start, name) in [
        (&b"PAR1"[..], "Parquet"),
        (b"\x93NUMPY", "NumPy"),
        (b"%PDF-1.7", "PDF"),
        (b"\xfd7zXZ", "xz"),
    ] {
        let bytes = [start, A.as_bytes()].concat();
        let error = Reader::new(&bytes[..], ReadOptions::new()).read_to_end().unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }
}
