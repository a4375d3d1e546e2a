//! A grid as one line of text.

/// Appends a puzzle's or a solution's values, with `.` for a blank and no line ending. Above 9x9
/// they are numbers with spaces between them.
#[inline]
pub fn write_line(out: &mut Vec<u8>, values: &[u8]) {
    let symbol = |value: u8| if value == 0 { b'.' } else { b'0'.wrapping_add(value) };
    if values.len() <= 81 {
        return out.extend(values.iter().map(|&value| symbol(value)));
    }
    for &value in values {
        match value {
            ..=9 => out.extend([symbol(value), b' ']),
            _ => out.extend([b'0' + value / 10, b'0' + value % 10, b' ']),
        }
    }
    out.pop();
}
