//! Paper, margins, books, and what does not fit.

use ninefold::{Level, Puzzle, Shape, Solver, Wish};
use ninefold_print::{Error, Item, Layout, Length, Margins, Paper};

use crate::reader::pages;
use crate::{items, puzzles};

fn blanks(count: usize) -> Vec<Item> {
    vec![Item::blank(Shape::CLASSIC); count]
}

fn on(paper: &str) -> Layout {
    Layout::new().paper(paper.parse().unwrap())
}

#[test]
fn grids_stay_within_the_margins_and_apart() {
    let items = items(&puzzles(9, 13));
    let papers =
        [("a4", [595.28, 841.89]), ("Letter", [612.0, 792.0]), ("29.7cmx210mm", [841.89, 595.28])];
    for ((paper, size), count) in
        papers.into_iter().flat_map(|it| [1, 2, 4, 6, 9, 12].map(|n| (it, n)))
    {
        let layout = on(paper)
            .per_page(count)
            .title("Title")
            .margins("30pt,40pt,50pt,60pt".parse().unwrap());
        let pages = pages(&layout.pdf(&items).unwrap());
        assert_eq!(
            (pages.len(), pages[0].frames.len(), pages[0].size),
            (13_usize.div_ceil(count), count, size)
        );
        let is_inside = |x: f32, y: f32| {
            (59.9..size[0] - 39.9).contains(&x) && (50.0..size[1] - 30.0).contains(&y)
        };
        assert!(
            pages[0].texts.iter().all(|text| is_inside(text.at[0], text.at[1] + text.size * 0.8))
        );
        for (nth, &[left, bottom, right, top]) in pages[0].frames.iter().enumerate() {
            assert!(is_inside(left, bottom) && is_inside(right, top), "{paper}, {count}");
            assert!(
                pages[0].frames[..nth].iter().all(|it| it[2] + 10.0 < left || it[1] > top + 20.0)
            );
        }
    }
}

#[test]
fn a_book_mirrors_its_margins_and_widens_its_gutter() {
    let book = || on("6x9in").book(true).per_page(4);
    let gutter_of = |layout: Layout, page_count: usize| {
        let pages = pages(&layout.pdf(&blanks(4 * page_count)).unwrap());
        let (odd, even) = (&pages[0].frames, &pages[1].frames);
        assert!(
            (odd[0][0] - (432.0 - even[1][2])).abs() < 0.05 && (even[0][0] - 18.0).abs() < 0.05
        );
        assert!(pages[0].texts[0].at[0] > 400.0 && pages[1].texts[0].at[0] < 20.0);
        (odd[0][0] / 72.0 * 1000.0).round() / 1000.0
    };
    let counts =
        [(2, 0.375), (150, 0.375), (151, 0.5), (300, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)];
    for (page_count, inches) in counts {
        assert_eq!(gutter_of(book(), page_count), inches);
    }
    assert_eq!(gutter_of(book().gutter("1in".parse().unwrap()), 2), 1.0);
}

#[test]
fn captions_and_page_numbers_can_be_left_out() {
    let items = items(&puzzles(9, 2));
    let words = |layout: Layout| {
        let page = pages(&layout.per_page(1).pdf(&items).unwrap()).remove(1);
        Vec::from_iter(page.texts.into_iter().filter(|it| it.size < 20.0).map(|it| it.text))
    };
    assert_eq!(words(Layout::new()), ["Puzzle 2", "Easy", "2"]);
    assert_eq!(words(Layout::new().numbers(false).page_numbers(false)), ["Easy"]);
    assert_eq!(words(Layout::new().levels(false)), ["Puzzle 2", "2"]);
    assert!(
        pages(&Layout::new().answers(true).pdf(&blanks(6)).unwrap())
            .iter()
            .all(|it| it.texts.is_empty())
    );
}

#[test]
fn large_print_is_large_throughout() {
    let layout = Layout::new().large_print(true).answers(true).title("Large");
    let pages = pages(&layout.pdf(&items(&puzzles(9, 7))).unwrap());
    assert!(pages.iter().flat_map(|page| &page.texts).all(|text| text.size >= 16.0));
}

#[test]
fn what_cannot_fit_is_refused() {
    let refusals = [
        (on("a6").per_page(12), 16, "digits would be"),
        (on("a5").per_page(12).pencil_marks(true), 9, "pencil marks"),
        (on("a4").per_page(9).large_print(true), 9, "large-print"),
        (on("a4").margins("11cm".parse().unwrap()), 4, "no room"),
        (on("0x0mm"), 4, "no room"),
        (on("a4").per_page(0), 4, "from 1 to 100"),
        (on("a4").title(&"long ".repeat(60)), 4, "title"),
        (on("a4").book(true).margins("5mm".parse().unwrap()), 4, "0.25in"),
    ];
    for (layout, side, reason) in refusals {
        let refusal = layout.pdf(&items(&puzzles(side, 1)));
        assert!(
            matches!(&refusal, Err(Error::DoesNotFit(why)) if why.contains(reason)),
            "{reason}"
        );
    }
    let long_caption = items(&["1...............".parse().unwrap()]);
    let refusal = on("a4").per_page(12).large_print(true).pdf(&long_caption).unwrap_err();
    assert!(refusal.to_string().contains("caption"));
    assert_eq!(Layout::new().pdf(&[]), Err(Error::Empty));
}

#[test]
fn lengths_need_a_unit_and_must_be_real() {
    assert_eq!("1in".parse::<Length>(), "72 PT".parse());
    assert_eq!("1cm,0".parse::<Margins>(), "10mm,0in,10mm,0pt".parse());
    for text in ["", "5", "-1mm", "nanmm", "infin", "1e9pt", "mm", "5px"] {
        assert!(
            text.parse::<Length>().is_err() && format!("{text}x{text}").parse::<Paper>().is_err()
        );
    }
    assert!("1mm,2mm,3mm".parse::<Margins>().is_err());
}

#[test]
fn each_level_is_a_chapter_and_pages_count_from_the_first_given() {
    let of_level = |level| {
        let wish = Wish::new(Shape::CLASSIC).level(level);
        Solver::new().generate(&wish, 1).unwrap().take(3)
    };
    let items = items(&Vec::from_iter(of_level(Level::Easy).chain(of_level(Level::Hard))));
    let layout = Layout::new().title("Book").book(true).per_page(2).chapters(true).first_page(41);
    let pages = pages(&layout.pdf(&items).unwrap());
    assert_eq!(Vec::from_iter(pages.iter().map(|page| page.frames.len())), [2, 1, 2, 1]);
    assert_eq!(layout.page_count(&items), Ok(4));
    for (page, (head, number)) in
        pages.iter().zip(["easy", "easy", "hard", "hard"].iter().zip(41..))
    {
        assert!(page.says(&format!("Book: {head}")) && page.says(&number.to_string()));
    }
}

#[test]
fn paper_and_margins_are_the_same_from_lengths_as_from_text() {
    use ninefold_print::{Length, Margins, Paper};
    let [a, b, c, d] = [432.0, 648.0, 36.0, 18.0].map(|it| Length::from_points(it).unwrap());
    assert_eq!("6x9in".parse(), Ok(Paper::new(a, b)));
    assert_eq!("0.5in,18pt".parse(), Ok(Margins::new(c, d, c, d)));
}

#[test]
fn a_bare_grid_has_its_givens_and_no_caption_or_answer() {
    let puzzle: Puzzle = "11..............".parse().unwrap();
    let pages = pages(&Layout::new().answers(true).pdf(&[Item::bare(puzzle)]).unwrap());
    assert_eq!(pages.len(), 1);
    assert_eq!(Vec::from_iter(pages[0].texts.iter().map(|it| it.text.as_str())), ["1", "1"]);
}
