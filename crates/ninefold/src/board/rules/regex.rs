//! Makes an automaton of a regular expression, by Thompson's construction.

use regex_syntax::ast::parse::ParserBuilder;
use regex_syntax::ast::{
    Ast, ClassSet, ClassSetItem, Literal, LiteralKind, Repetition, RepetitionKind, RepetitionRange,
    Span,
};

use super::automaton::{Automaton, TOO_LARGE};
use crate::{Digit, DigitSet, Error, Shape};

/// The node that a whole match leads to.
const END: usize = 0;

impl Automaton {
    /// Accepts the lines whose digits match a regular expression, from the first to the last.
    ///
    /// The expression holds digits, with letters from `a` for 10 and above, and `.`, `[1-3]`, `[^5]`,
    /// `( )`, `|`, `*`, `+`, `?`, `{2}`, `{2,}` and `{2,4}`. Spaces are ignored. No operator is lazy: `2+?` is an
    /// optional `2+`.
    ///
    /// ```
    /// use ninefold::{Automaton, Shape};
    ///
    /// let odd_then_even = Automaton::from_regex(Shape::CLASSIC, "[13579]+ [2468]+")?;
    /// assert!(Automaton::from_regex(Shape::new(6)?, "7.*").is_err());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn from_regex(shape: Shape, pattern: &str) -> Result<Automaton, Error> {
        if pattern.len() > 10_000 {
            let cause = "is too long: the limit is 10,000 characters";
            return Err(Error::MalformedRule { name: "regular expression", cause });
        }
        let mut graph = Graph { shape, pattern, nodes: vec![Node::Read(DigitSet::EMPTY, END)] };
        // The parser would take `#` for the start of a comment.
        if let Some(offset) = pattern.find('#') {
            return Err(graph.fault_at(offset));
        }
        let ast = ParserBuilder::new().ignore_whitespace(true).build().parse(pattern);
        let start = graph.add(&ast.map_err(|error| graph.fault(error.span()))?, END)?;
        let next = |&node: &usize, digit: u32| match graph.nodes[node] {
            Node::Read(digits, then) if digits.bits() >> (digit - 1) & 1 == 1 => {
                graph.readers(then)
            }
            _ => Vec::new(),
        };
        let mut automaton = Automaton::new(shape, graph.readers(start), next, |&node| node == END)?;
        automaton.pattern = Some(pattern.into());
        Ok(automaton)
    }
}

enum Node {
    /// Reads one of the digits, and goes on to a node.
    Read(DigitSet, usize),
    /// Goes on to any of these nodes, and reads nothing.
    Fork(Vec<usize>),
}

struct Graph<'a> {
    shape: Shape,
    pattern: &'a str,
    nodes: Vec<Node>,
}

impl Graph<'_> {
    /// Adds nodes that match `ast` and go on to `then`. Returns the first of them.
    fn add(&mut self, ast: &Ast, then: usize) -> Result<usize, Error> {
        let node = match ast {
            Ast::Empty(_) => Node::Fork(vec![then]),
            Ast::Dot(_) => Node::Read(self.shape.digits(), then),
            Ast::Literal(literal) => Node::Read(self.digit(literal)?.into(), then),
            Ast::ClassBracketed(class) => {
                let ClassSet::Item(item) = &class.kind else { return Err(self.fault(ast.span())) };
                let listed = self.digits(item)?;
                Node::Read(if class.negated { self.shape.digits() - listed } else { listed }, then)
            }
            Ast::Alternation(choice) => Node::Fork(
                choice.asts.iter().map(|it| self.add(it, then)).collect::<Result<_, _>>()?,
            ),
            Ast::Repetition(repetition) => {
                let first = self.repeat(repetition, then)?;
                // A second operator applies to the first, so `2+?` is an optional `2+`.
                Node::Fork(if repetition.greedy { vec![first] } else { vec![first, then] })
            }
            Ast::Concat(parts) => {
                return parts.asts.iter().try_rfold(then, |then, it| self.add(it, then));
            }
            Ast::Group(group) if group.is_capturing() => return self.add(&group.ast, then),
            _ => return Err(self.fault(ast.span())),
        };
        self.push(node)
    }

    fn repeat(&mut self, repetition: &Repetition, then: usize) -> Result<usize, Error> {
        let (least, most) = match repetition.op.kind {
            RepetitionKind::ZeroOrOne => (0, Some(1)),
            RepetitionKind::ZeroOrMore => (0, None),
            RepetitionKind::OneOrMore => (1, None),
            RepetitionKind::Range(RepetitionRange::Exactly(count)) => (count, Some(count)),
            RepetitionKind::Range(RepetitionRange::AtLeast(least)) => (least, None),
            RepetitionKind::Range(RepetitionRange::Bounded(least, most)) => (least, Some(most)),
        };
        let mut rest = then;
        for _ in least..most.unwrap_or(0) {
            let once_more = self.add(&repetition.ast, rest)?;
            rest = self.push(Node::Fork(vec![once_more, then]))?;
        }
        if most.is_none() {
            rest = self.push(Node::Fork(Vec::new()))?;
            self.nodes[rest] = Node::Fork(vec![self.add(&repetition.ast, rest)?, then]);
        }
        (0..least).try_fold(rest, |rest, _| self.add(&repetition.ast, rest))
    }

    fn push(&mut self, node: Node) -> Result<usize, Error> {
        self.nodes.push(node);
        if self.nodes.len() > 2 * Automaton::MAX_STATES {
            Err(TOO_LARGE)
        } else {
            Ok(self.nodes.len() - 1)
        }
    }

    /// The nodes that read a digit, or end the match, to which forks alone lead from this node.
    fn readers(&self, node: usize) -> Vec<usize> {
        let (mut readers, mut open) = (Vec::new(), vec![node]);
        let mut is_seen = vec![false; self.nodes.len()];
        while let Some(node) = open.pop() {
            match &self.nodes[node] {
                _ if std::mem::replace(&mut is_seen[node], true) => {}
                Node::Read(..) => readers.push(node),
                Node::Fork(onward) => open.extend(onward),
            }
        }
        readers
    }

    fn digits(&self, item: &ClassSetItem) -> Result<DigitSet, Error> {
        match item {
            ClassSetItem::Literal(literal) => self.digit(literal).map(DigitSet::from),
            ClassSetItem::Range(range) => {
                let range = self.digit(&range.start)?..=self.digit(&range.end)?;
                Ok(self.shape.digits().iter().filter(|digit| range.contains(digit)).collect())
            }
            ClassSetItem::Union(union) => {
                union.items.iter().try_fold(DigitSet::EMPTY, |all, it| Ok(all | self.digits(it)?))
            }
            _ => Err(self.fault(item.span())),
        }
    }

    fn digit(&self, literal: &Literal) -> Result<Digit, Error> {
        let number = literal.c.to_digit(36).filter(|_| literal.kind == LiteralKind::Verbatim);
        let digit = number.and_then(|number| Digit::new(number as u8));
        digit
            .filter(|&it| self.shape.digits().contains(it))
            .ok_or_else(|| self.fault(&literal.span))
    }

    fn fault(&self, span: &Span) -> Error {
        self.fault_at(span.start.offset)
    }

    fn fault_at(&self, offset: usize) -> Error {
        Error::MalformedPattern { position: self.pattern[..offset].chars().count() + 1 }
    }
}
