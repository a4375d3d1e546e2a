//! The columns of results as they grow, and as Python gets them.

use indexmap::IndexSet;
use numpy::{Element, IntoPyArray, PyReadwriteArray2};
use pyo3::prelude::*;

/// Grids one after another, as lines or as numbers. A row that has no grid is empty.
#[derive(Default)]
pub struct Grids {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Grids {
    /// Adds the grid that `write` appends.
    #[inline]
    pub fn push(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.bytes);
        self.ends.push(self.bytes.len());
    }

    /// Adds empty rows, up to this many.
    #[inline]
    pub fn fill_to(&mut self, rows: usize) {
        self.ends.resize(rows, self.bytes.len());
    }

    /// For writing many grids at once. [`cut_every`](Grids::cut_every) then parts them.
    pub fn bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    pub fn cut_every(&mut self, width: usize) {
        self.ends.extend((1..=self.bytes.len() / width).map(|row| row * width));
    }

    pub fn append(&mut self, more: &Grids) {
        let before = self.bytes.len();
        self.ends.extend(more.ends.iter().map(|end| before + end));
        self.bytes.extend_from_slice(&more.bytes);
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.bytes[start..end])
    }

    pub fn heap_size(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..])
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// An array with a row for each grid, and zeros after its end.
    pub fn padded<'py, T: Element + From<u8>>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let width = self.iter().map(<[u8]>::len).max().unwrap_or(0).max(1);
        let mut array = zeros::<T>(py, self.ends.len(), width)?;
        for (row, grid) in array.as_slice_mut()?.chunks_mut(width).zip(self.iter()) {
            row.iter_mut().zip(grid).for_each(|(cell, &byte)| *cell = byte.into());
        }
        Ok(array.as_any().clone())
    }
}

/// NumPy allocates it, since it asks for large pages, and raises `MemoryError` where Rust would abort.
pub fn zeros<T: Element>(py: Python, rows: usize, width: usize) -> PyResult<PyReadwriteArray2<T>> {
    let array = py.import("numpy")?.call_method1("zeros", ((rows, width), T::get_dtype(py)))?;
    array.extract()
}

/// A column of words that repeat, such as statuses, kept as runs of one word.
#[derive(Default)]
pub struct Words {
    words: IndexSet<String>,
    /// For each run, which of the words it has.
    codes: Vec<u32>,
    lengths: Vec<u32>,
}

impl Words {
    #[inline]
    pub fn push(&mut self, word: &str, times: u32) {
        // Comparing empty strings with `==` calls `memcmp` on no address, which stalls some processors.
        let is_word = |other: &String| other.bytes().eq(word.bytes());
        if times == 0 {
            return;
        } else if let Some((&code, length)) = self.codes.last().zip(self.lengths.last_mut())
            && is_word(&self.words[code as usize])
            && let Some(longer) = length.checked_add(times)
        {
            *length = longer;
            return;
        }
        let code =
            self.words.get_index_of(word).unwrap_or_else(|| self.words.insert_full(word.into()).0);
        self.codes.push(code as u32);
        self.lengths.push(times);
    }

    pub fn append(&mut self, more: &Words) {
        for (&code, &length) in more.codes.iter().zip(&more.lengths) {
            self.push(&more.words[code as usize], length);
        }
    }
}

/// As the words, the codes and the lengths. Python expands them when the column is first used.
impl<'py> IntoPyObject<'py> for Words {
    type Target = pyo3::types::PyTuple;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let (codes, lengths) = (self.codes.into_pyarray(py), self.lengths.into_pyarray(py));
        (Vec::from_iter(self.words), codes, lengths).into_pyobject(py)
    }
}
