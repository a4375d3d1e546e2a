//! A cell that sees all of a digit's places in a house, some of them through a rule, cannot hold that
//! digit. With houses alone this is pointing or claiming.

use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Effect, Position};

#[derive(Clone, Copy)]
pub struct CommonPeer {
    pub house: usize,
    pub digit: usize,
}

pub fn find(position: &Position, house: usize, found: &mut Vec<CommonPeer>) {
    for digit in position.geometry.digits() {
        if position.places(house, digit).has_several() {
            keep_if_useful(CommonPeer { house, digit }, position, found);
        }
    }
}

impl Reasoning for CommonPeer {
    fn technique(&self, _: &Position) -> Technique {
        Technique::CommonPeer
    }

    fn effect(&self, position: &Position) -> Effect {
        let places = Vec::from_iter(position.cells_with(self.house, self.digit));
        Effect::removing(position.seeing_all(&places, self.digit))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        vec![Base::House { house: self.house, digit: self.digit }]
    }
}
