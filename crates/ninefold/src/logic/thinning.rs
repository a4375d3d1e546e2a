//! Cuts a list of deductions down to those that a goal needs.

use crate::Stopped;

/// Given some items in their order, those that it took to reach the goal, or `None` if they do not.
pub type Replay<'a> = dyn FnMut(&[usize]) -> Result<Option<Vec<usize>>, Stopped> + 'a;

/// Of the items `0..count`, which reach the goal, those that are left once each of `trials` has been
/// dropped if it can be. While items go easily, more and more are dropped at a time.
pub fn thin_out(
    count: usize,
    trials: &[usize],
    replay: &mut Replay,
) -> Result<Vec<usize>, Stopped> {
    let (mut kept, mut trials, mut at_a_time) = (Vec::from_iter(0..count), trials.to_vec(), 1);
    while !trials.is_empty() {
        let dropped = &trials[..at_a_time.min(trials.len())];
        let others = Vec::from_iter(kept.iter().copied().filter(|it| !dropped.contains(it)));
        match replay(&others)? {
            Some(taken) => {
                (kept, at_a_time) = (taken, 2 * at_a_time);
                trials.retain(|it| kept.binary_search(it).is_ok());
            }
            None if dropped.len() > 1 => at_a_time = dropped.len() / 2,
            None => (_, at_a_time) = (trials.remove(0), 1),
        }
    }
    Ok(kept)
}
