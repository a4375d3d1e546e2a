//! Distinct cells whose digits are one of some listed sets: a killer cage, or a renban line.

use super::{keep, union};
use crate::board::PeerTable;
use crate::solve::variant::vector::Vector;

pub struct Combination {
    sets: Vec<u64>,
    common_peers: Vec<CommonPeers>,
}

/// Other cells that see all of the combination's cells, or all but `unseen`. A digit that the
/// combination must hold is struck from these `peers`, unless it is a candidate in `unseen`.
struct CommonPeers {
    unseen: Option<usize>,
    peers: Vec<usize>,
}

impl Combination {
    pub fn new(sets: Vec<u64>, cells: &[usize], peer_table: &PeerTable) -> Combination {
        let to_entry = |(unseen, peers): (Option<usize>, Vec<usize>)| CommonPeers { unseen, peers };
        Combination {
            sets,
            common_peers: peer_table.common_peers(cells).into_iter().map(to_entry).collect(),
        }
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let none = grid[0].splat(0);
        let (mut once, mut twice) = (none, none);
        for &cell in cells {
            (once, twice) = (once | grid[cell], twice | once & grid[cell]);
        }
        let (mut possible, mut required) = (none, !none);
        for &set in &self.sets {
            let set = none.splat(set);
            let mut fits = (set & !once).if_zero(set, none);
            for &cell in cells {
                fits = fits.least(grid[cell] & set);
            }
            (possible, required) =
                (fits.if_zero(possible, possible | set), fits.if_zero(required, required & set));
        }
        for &cell in cells {
            grid[cell] = (grid[cell] & possible).preferring(required & !twice);
        }
        let mut alive = possible;
        for CommonPeers { unseen, peers } in &self.common_peers {
            alive = alive.least(keep(grid, peers, !required | union(grid, unseen.as_slice())));
        }
        alive
    }
}
