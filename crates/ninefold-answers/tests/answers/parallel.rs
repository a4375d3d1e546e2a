//! Work on several threads gives what one thread gives.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use ninefold::{Level, Puzzle, Shape, Status, Stopped, Wish};
use ninefold_answers::parallel::{
    Batch, Counter, Generation, Outbox, Page, Threads, Waiting, in_order,
};

struct Numbers(Range<usize>);

impl Batch for Numbers {
    fn size(&self) -> usize {
        self.0.len()
    }

    fn more_is_waiting(&self) -> bool {
        true
    }
}

#[derive(Default)]
struct Squares(Vec<usize>);

impl Page for Squares {
    /// So large that the threads that are ahead must wait.
    fn heap_size(&self) -> usize {
        self.0.len() << 20
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

#[test]
fn pages_are_written_in_order_however_uneven_the_batches() {
    for threads in [1, 2, 7] {
        let (mut next, mut written) = (0, Vec::new());
        let take = |size: usize, _| {
            let numbers = next..(next + size.min(20)).min(2000);
            next = numbers.end;
            (!numbers.is_empty()).then_some(Numbers(numbers))
        };
        let answer = |numbers: &Numbers, mut outbox: Outbox<Squares>| {
            for number in numbers.0.clone() {
                outbox.page.0.push(number * number);
                if number % 97 == 0 {
                    outbox.send();
                    std::thread::sleep(Duration::from_millis(1));
                }
            }
        };
        in_order(Threads::new(Some(threads)), take, answer, |page| written.extend(page.0.clone()));
        assert_eq!(written, Vec::from_iter((0..2000).map(|number| number * number)));
    }
}

fn generated(wish: &Wish, count: u64, threads: usize, timeout: Duration) -> Vec<Puzzle> {
    let (mut generation, mut puzzles) = (Generation::new(5, timeout), Vec::new());
    generation.add(wish, count).unwrap();
    let write = |new: &[&Puzzle]| puzzles.extend(new.iter().map(|&it| it.clone()));
    let made =
        generation.run(Threads::new(Some(threads)), |_| false, |it, _| Ok(it.clone()), write);
    assert_eq!(made, puzzles.len() as u64);
    puzzles
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let wish = Wish::new(Shape::new(6).unwrap()).level(Level::Medium);
    let alone = generated(&wish, 300, 1, Duration::MAX);
    assert_eq!(alone.len(), 300);
    assert_eq!(generated(&wish, 300, 5, Duration::MAX), alone);
}

#[test]
fn a_generation_with_no_time_gives_up() {
    assert_eq!(generated(&Wish::new(Shape::CLASSIC), 10, 2, Duration::ZERO), []);
}

/// Of the 28,200,960 grids of 6x6, one in 30 begins with 1 and 2.
#[test]
fn a_count_in_parts_is_exact() {
    let puzzle: Puzzle = format!("12{:.<34}", "").parse().unwrap();
    let counter = Counter::new(u64::MAX, Threads::new(Some(3)));
    let counted = counter.count(&puzzle, &|_| false, &Waiting::default());
    assert_eq!(
        (counted.status, counted.count, counted.exact),
        (Status::Multiple, 28_200_960 / 30, true)
    );
}

#[test]
fn a_signal_that_comes_once_stops_a_count() {
    let (counter, is_first) =
        (Counter::new(u64::MAX, Threads::new(Some(2))), AtomicBool::new(true));
    let blank = Puzzle::blank(Shape::CLASSIC);
    let counted = counter.count(&blank, &|_| is_first.swap(false, Relaxed), &Waiting::default());
    assert_eq!(counted.status, Status::Stopped);
}

#[test]
#[should_panic]
fn a_panic_in_one_batch_ends_an_endless_run() {
    let mut numbers = 0..;
    let take = |_, _| numbers.next().map(|number| Numbers(number..number + 1));
    let answer = |numbers: &Numbers, outbox: Outbox<Squares>| {
        assert_ne!(numbers.0.start, 5);
        outbox.page.0.push(0);
    };
    in_order(Threads::new(Some(3)), take, answer, |_| {});
}

#[test]
fn an_endless_generation_ends_when_it_is_cancelled_or_a_round_is_stopped() {
    let (mut generation, threads) = (Generation::new(5, Duration::MAX), Threads::new(Some(2)));
    generation.add(&Wish::new(Shape::CLASSIC), u32::MAX.into()).unwrap();
    assert_eq!(generation.run(threads, |_| false, |_, _| Err::<(), _>(Stopped), |_| {}), 0);
    assert!(
        generation.run(threads, |_| false, |_, _| Ok(()), |_| generation.cancel())
            < generation.wanted()
    );
}
