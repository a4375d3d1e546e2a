//! Builds the propagators that enforce the puzzle's constraints, as opposed to the optional
//! helpers.

use super::Model;
use crate::board::bits::members;
use crate::board::{Constraint, Equation, Topology, runs};
use crate::solve::variant::propagators::relation::Relation;
use crate::solve::variant::propagators::{Kind, Propagator};

impl Model {
    pub(super) fn add_needed(&mut self, constraints: Vec<Constraint>) {
        let topology = Topology::of_constraints(self.shape, &constraints);
        self.houses = topology.houses().map(Vec::from).collect();
        topology.houses().for_each(|house| self.add(house.to_vec(), Kind::House));
        self.add_other_peers(&topology, &constraints);
        self.add_relations(&constraints);
        for constraint in constraints {
            match constraint {
                Constraint::Distinct(_) | Constraint::Related { .. } => {}
                Constraint::Allowed { cell, digits } => {
                    self.allowed[cell] = self.allowed[cell] & digits
                }
                Constraint::Sum { terms, total } => {
                    let equation = Equation { terms, total };
                    self.add_equation(&equation);
                    self.equations.push(equation);
                }
                Constraint::Run(cells) if cells.len() > self.shape.side() => self.add_impossible(),
                Constraint::Run(cells) => {
                    self.add_combination(runs(cells.len(), self.shape.side()), cells)
                }
                Constraint::OneOf { cells, sets } => self.add_combination(sets, cells),
                other => self.propagators.extend(Propagator::of(other, self.shape)),
            }
        }
    }

    /// Adds propagators for peers that share no house, such as cells a knight's move apart.
    fn add_other_peers(&mut self, topology: &Topology, constraints: &[Constraint]) {
        let in_houses = topology.peers_in_houses();
        self.peer_table = in_houses.clone();
        topology.add_groups_to(&mut self.peer_table);
        for constraint in constraints {
            if matches!(constraint, Constraint::Distinct(cells) if cells.len() > self.shape.side())
            {
                self.add_impossible();
            }
        }
        for constraint in constraints {
            if let Constraint::Related { cells: [one, other], relation } = constraint
                && relation.iter().enumerate().all(|(digit, it)| it.bits() == 1 << digit)
            {
                self.peer_table.equate(*one, *other);
            }
        }
        for cell in 0..self.shape.cell_count() {
            let others = self.peer_table.peers(cell).filter(|&peer| !in_houses.sees(cell, peer));
            let cells = Vec::from_iter([cell].into_iter().chain(others));
            if self.peer_table.sees(cell, cell) {
                self.add_impossible();
            } else if cells.len() > 1 {
                self.add(cells, Kind::Peers);
            }
        }
    }

    /// Adds every relation forward and then, in reverse order, backward, so that one sweep carries
    /// a change along a whole thermometer. Equal relations from one cell share a propagator.
    fn add_relations(&mut self, constraints: &[Constraint]) {
        let pairs = constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Related { cells, relation } => Some((*cells, relation)),
            _ => None,
        });
        let forward = pairs
            .clone()
            .map(|(cells, relation)| (cells, relation.iter().map(|it| it.bits()).collect()));
        let backward = pairs.rev().map(|([one, other], relation)| {
            let mut partners = vec![0; relation.len()];
            for (digit, set) in relation.iter().enumerate() {
                members(set.bits()).for_each(|partner| partners[partner] |= 1 << digit);
            }
            ([other, one], partners)
        });
        let mut places_from = vec![Vec::new(); self.shape.cell_count()];
        for ([from, to], partners) in forward.chain(backward) {
            let relation = Relation::of(partners);
            let has_same_relation = |&&place: &&usize| matches!(&self.propagators[place].kind, Kind::Relation(it) if *it == relation);
            match places_from[from].iter().find(has_same_relation) {
                Some(&place) => self.propagators[place].cells.push(to),
                None => {
                    places_from[from].push(self.propagators.len());
                    self.add(vec![from, to], Kind::Relation(relation));
                }
            }
        }
    }
}
