//! The record of a photo or a screenshot.

use ninefold::{Shape, Status};
use ninefold_pictures::{Distrust, Refusal, Scan};

use crate::cause::{Cause, Notice, Unreadable};
use crate::options::{Boxes, ReadOptions};
use crate::record::{FromPicture, Record};

pub fn record_of(bytes: &[u8], options: &ReadOptions) -> Record {
    read(bytes, options).unwrap_or_else(|fault| {
        let mut record = Record::from(fault);
        record.extras().picture = Some(FromPicture::default());
        record
    })
}

fn read(bytes: &[u8], options: &ReadOptions) -> Result<Record, Unreadable> {
    let scan = Scan::of(bytes).map_err(refused)?;
    let reading = scan.read_as(shape_for(&scan, options)?).expect("the side is the scan's");
    let guess = reading.best_guess();
    let distrusted = |why: Distrust| {
        Unreadable::of(Cause::Ambiguous, format!("{why}; the best guess, to correct, is {guess}"))
    };
    let mut record = Record::new(1, reading.puzzle().cloned().map_err(distrusted));

    let is_misprinted = reading.puzzle().is_ok_and(|it| it.solve().status() == Status::NoSolution);
    let notices = [
        (scan.other_grids() > 0).then_some(
            "the picture shows several grids, and only the largest and most central is read; crop \
             it to read another",
        ),
        is_misprinted.then_some("every given in the picture is plain, but they have no solution"),
    ];
    let extras = record.extras();
    let notice = |words: &str| Notice { words: words.to_owned(), setting: None };
    extras.notices = notices.into_iter().flatten().map(notice).collect();
    extras.markings = Some(Box::new(reading.markings().clone())).filter(|it| !it.is_empty());
    extras.picture = Some(FromPicture {
        doubtful: reading.doubtful().to_vec(),
        best_guess: reading.puzzle().is_err().then(|| guess.clone()),
    });
    Ok(record)
}

fn shape_for(scan: &Scan, options: &ReadOptions) -> Result<Shape, Unreadable> {
    let seen = scan.shape();
    match options.known_side().filter(|&side| side != seen.side()) {
        Some(side) => {
            Err(Unreadable::new(format!("the picture's grid is {seen}, not {side}x{side}")))
        }
        None => options.shape(seen.side(), Boxes::of(seen)),
    }
}

fn refused(refusal: Refusal) -> Unreadable {
    let cause = match refusal {
        Refusal::Damaged | Refusal::NoGrid | Refusal::Empty => Cause::Damaged,
        Refusal::TooLarge(..) => Cause::TooLarge,
        _ => Cause::Unsupported,
    };
    Unreadable::of(cause, refusal.to_string())
}
