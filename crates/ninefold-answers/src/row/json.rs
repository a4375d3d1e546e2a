//! A row as a line of JSON. If its record was a line of JSON too, the user's own keys are kept.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Field, Fields, Row, Visitor};

type Members<'a> = IndexMap<Cow<'a, str>, &'a RawValue>;

#[derive(Serialize)]
struct WithOwnKeys<'a, A> {
    #[serde(flatten)]
    row: &'a Row<'a, A>,
    #[serde(flatten, serialize_with = "as_map")]
    own: Vec<(Cow<'a, str>, &'a RawValue)>,
}

impl<A: Fields> Row<'_, A> {
    /// Appends the row as a JSON object, with no line ending.
    ///
    /// The keys of the record's own object follow. Ours keep their meaning, so a user's key with the
    /// same name gets `input_` in front, unless it says the same.
    #[inline]
    pub fn write_json(&self, out: &mut Vec<u8>) {
        let object = self.source.record.and_then(|record| record.json_object());
        let written = match object.and_then(|json| serde_json::from_str::<Members>(json).ok()) {
            Some(own) => {
                serde_json::to_writer(out, &WithOwnKeys { row: self, own: self.kept(&own) })
            }
            None => serde_json::to_writer(out, self),
        };
        written.expect("a vector takes any JSON");
    }

    fn kept<'o>(&self, own: &'o Members) -> Vec<(Cow<'o, str>, &'o RawValue)> {
        let is_ours = |name: &str| name == "stats" || self.source.schema.has(name);
        let mut kept = Vec::new();
        for (name, &value) in own {
            let mut free = Cow::from(&**name);
            if is_ours(name) {
                if self.says_already(name, value) {
                    continue;
                }
                while is_ours(&free) || own.contains_key(&free) {
                    free = format!("input_{free}").into();
                }
            }
            kept.push((free, value));
        }
        kept
    }

    fn says_already(&self, name: &str, value: &RawValue) -> bool {
        let mut search = Search { name, json: value.get(), is_found: false };
        match name {
            "puzzle" if self.subject.puzzle.is_some() => return true,
            "stats" => return self.stats.is_some_and(|work| has_json(&work, value.get())),
            _ => self.visit(&mut search),
        }
        search.is_found
    }
}

/// Looks for a field with this name and this JSON.
struct Search<'a> {
    name: &'a str,
    json: &'a str,
    is_found: bool,
}

impl Visitor for Search<'_> {
    #[inline]
    fn field(&mut self, name: &'static str, value: &impl Field) {
        self.is_found |= name == self.name && has_json(value, self.json);
    }
}

fn has_json(value: &impl Serialize, json: &str) -> bool {
    serde_json::to_string(value).is_ok_and(|own| own == json)
}

fn as_map<S: Serializer>(members: &[(Cow<str>, &RawValue)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(members.iter().map(|(name, value)| (name, value)))
}
