//! Arrow columns, from PyArrow, Polars, pandas or any other library, and back.

use std::ops::Range;
use std::sync::Arc;

use arrow_array::cast::AsArray;
use arrow_array::types as arrow_types;
use arrow_array::{
    Array, ArrayRef, LargeListArray, LargeStringArray, UInt8Array, downcast_dictionary_array,
};
use arrow_buffer::{NullBuffer, OffsetBuffer};
use arrow_schema::{ArrowError, DataType, Field};
use ninefold_formats::Unreadable;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3_arrow::PyArray;
use pyo3_arrow::input::AnyArray;

use super::column::{Buffer, Column};
use super::results::Grids;
use crate::input::{READ_AS_TEXT, Value};
use crate::numbers::{Number, Numbers, require_square};

/// A column of text, of lists of numbers, or of lists of such lists.
pub struct ArrowColumn {
    /// Each with the number of its first row.
    chunks: Vec<(usize, ArrayRef)>,
    len: usize,
    is_text: bool,
}

impl ArrowColumn {
    pub fn of(rows: &Bound<PyAny>) -> PyResult<ArrowColumn> {
        let (arrays, field) = rows.extract::<AnyArray>()?.into_chunked_array()?.into_inner();
        let kind = field.data_type();
        let cell = item_of(kind).map(|item| item_of(item).unwrap_or(item));
        if !is_text(kind) && !cell.is_some_and(is_number) {
            let advice =
                if kind.is_numeric() { format!("; {READ_AS_TEXT}") } else { String::new() };
            return Err(PyTypeError::new_err(format!(
                "expected a column of text or of lists of numbers, found {kind}{advice}"
            )));
        }
        let (mut chunks, mut len) = (Vec::new(), 0);
        for array in arrays.into_iter().filter(|array| !array.is_empty()) {
            let start = len;
            len += array.len();
            chunks.push((start, array));
        }
        Ok(ArrowColumn { chunks, len, is_text: is_text(kind) })
    }
}

impl Column for ArrowColumn {
    fn len(&self) -> usize {
        self.len
    }

    fn is_text(&self) -> bool {
        self.is_text
    }

    fn value<'a>(&'a self, row: usize, buffer: &'a mut Buffer) -> Value<'a> {
        let (start, array) = &self.chunks[self.chunks.partition_point(|it| it.0 <= row) - 1];
        if self.is_text {
            return text_at(array, row - start).map_or_else(Value::null, Value::Bytes);
        }
        let Some((items, range)) = list_at(array, row - start) else { return Value::null() };
        buffer.numbers.clear();
        match add_grid(&mut buffer.numbers, items, range) {
            Ok(()) => Value::Numbers(&buffer.numbers),
            Err(fault) => Value::Fault(fault),
        }
    }
}

fn is_text(kind: &DataType) -> bool {
    use DataType::*;
    match kind {
        Dictionary(_, values) => is_text(values),
        _ => matches!(
            kind,
            Utf8 | LargeUtf8
                | Utf8View
                | Binary
                | LargeBinary
                | BinaryView
                | FixedSizeBinary(_)
                | Null
        ),
    }
}

fn is_number(kind: &DataType) -> bool {
    kind.is_integer() || matches!(kind, DataType::Float32 | DataType::Float64)
}

fn item_of(list: &DataType) -> Option<&DataType> {
    match list {
        DataType::List(item) | DataType::LargeList(item) | DataType::FixedSizeList(item, _) => {
            Some(item.data_type())
        }
        _ => None,
    }
}

/// `None` for a null.
fn text_at(array: &dyn Array, index: usize) -> Option<&[u8]> {
    if array.is_null(index) {
        return None;
    }
    Some(match array.data_type() {
        DataType::Utf8 => array.as_string::<i32>().value(index).as_bytes(),
        DataType::LargeUtf8 => array.as_string::<i64>().value(index).as_bytes(),
        DataType::Utf8View => array.as_string_view().value(index).as_bytes(),
        DataType::Binary => array.as_binary::<i32>().value(index),
        DataType::LargeBinary => array.as_binary::<i64>().value(index),
        DataType::BinaryView => array.as_binary_view().value(index),
        DataType::FixedSizeBinary(_) => array.as_fixed_size_binary().value(index),
        _ => downcast_dictionary_array!(
            array => text_at(array.values(), array.key(index)?)?,
            _ => return None,
        ),
    })
}

/// The array that holds a list's items, and their places in it. `None` for a null.
fn list_at(array: &dyn Array, index: usize) -> Option<(&dyn Array, Range<usize>)> {
    if array.is_null(index) {
        None
    } else if let Some(lists) = array.as_list_opt::<i32>() {
        let offsets = lists.value_offsets();
        Some((lists.values(), offsets[index] as usize..offsets[index + 1] as usize))
    } else if let Some(lists) = array.as_list_opt::<i64>() {
        let offsets = lists.value_offsets();
        Some((lists.values(), offsets[index] as usize..offsets[index + 1] as usize))
    } else {
        let lists = array.as_fixed_size_list_opt()?;
        let length = lists.value_length() as usize;
        Some((lists.values(), index * length..(index + 1) * length))
    }
}

/// The items are a grid's cells, or its rows.
fn add_grid(
    numbers: &mut Numbers,
    items: &dyn Array,
    range: Range<usize>,
) -> Result<(), Unreadable> {
    if is_number(items.data_type()) {
        add_cells(numbers, items, range);
        return Ok(());
    }
    let rows = range.map(|index| list_at(items, index));
    require_square(rows.clone().map(|row| row.map_or(0, |(_, cells)| cells.len())))?;
    rows.flatten().for_each(|(cells, range)| add_cells(numbers, cells, range));
    Ok(())
}

fn add_cells(numbers: &mut Numbers, cells: &dyn Array, range: Range<usize>) {
    fn add<T: Number>(
        numbers: &mut Numbers,
        all: &[T],
        nulls: Option<&NullBuffer>,
        range: Range<usize>,
    ) {
        let Some(nulls) = nulls else { return numbers.extend(all[range].iter().copied()) };
        for index in range {
            match nulls.is_null(index) {
                true => numbers.push_null(),
                false => numbers.extend([all[index]].into_iter()),
            }
        }
    }
    macro_rules! try_types {
        ($($type:ident),+) => {$(
            if let Some(array) = cells.as_primitive_opt::<arrow_types::$type>() {
                return add(numbers, array.values(), cells.nulls(), range);
            }
        )+};
    }
    try_types!(UInt8Type, Int64Type, Int32Type, Int8Type, Int16Type);
    try_types!(UInt16Type, UInt32Type, UInt64Type, Float32Type, Float64Type);
}

/// A column of lines, or of lists of `uint8`, with a null where a row has no grid.
pub fn array_of(grids: Grids, is_text: bool) -> Result<PyArray, ArrowError> {
    let lengths = || grids.iter().map(<[u8]>::len);
    let offsets = OffsetBuffer::<i64>::from_lengths(lengths());
    let nulls = Some(NullBuffer::from_iter(lengths().map(|length| length > 0)));
    let bytes = grids.into_bytes();
    let array: ArrayRef = if is_text {
        Arc::new(LargeStringArray::try_new(offsets, bytes.into(), nulls)?)
    } else {
        let cell = Arc::new(Field::new_list_field(DataType::UInt8, true));
        Arc::new(LargeListArray::try_new(cell, offsets, Arc::new(UInt8Array::from(bytes)), nulls)?)
    };
    Ok(PyArray::from_array_ref(array))
}
