use crate::*;

#[test]
fn the_puzzle_column_is_found_by_name_or_by_content() {
    for delimiter in [",", ";", "\t"] {
        for table in [
            format!("quizzes,solutions\n{A},{A_SOLVED}\n{B},"),
            format!(",answer,start\n0,{A_SOLVED},{A}\n1,,{B}"),
            format!("{A_SOLVED},{A}\n,{B}"),
            format!(
                "A title\n\nPuzzle,Grid,Solution\n1,\"{A}\",'{A_SOLVED}\n,,\n2,\"=\"\"{B}\"\"\",,\n"
            ),
            format!("puzzle,solution\n\"{}\",{A_SOLVED}\n\"{}\",", bare(A), bare(B)),
        ] {
            let records = records(table.replace(',', delimiter));
            assert_eq!(records[0].stated_solution().unwrap().unwrap()[..3], [8, 1, 2], "{table}");
            assert_eq!(described(records), [A, B], "{table}");
        }
    }
}

#[test]
fn a_bad_first_row_does_not_make_the_solutions_the_puzzles() {
    for header in ["", "id,first,second\n", "id,puzzle,solution\n"] {
        for bad in ["", &A[..20], &A[..11], "1.54E+80", &format!("\"{A}")] {
            let read = read(format!("{header}1,{bad},{A_SOLVED}\n2,{A},{A_SOLVED}\n3,{B},"));
            // The row with a stray quote holds a whole puzzle, and may give it.
            assert!(
                (read[0].contains(": ") || bad.starts_with('"') && read[0] == A)
                    && read[1..] == [A, B],
                "{header}{bad}: {read:?}"
            );
        }
    }
}

#[test]
fn a_row_keeps_its_fields() {
    let table =
        format!("name,puzzle,note\n'=x,{A},\"one, \"\"two\"\"\nthree\",\nb,{B},5\" grid,extra\n");
    let records = records(table);
    let rows: Vec<_> = records.iter().map(|record| record.row().unwrap()).collect();
    assert_eq!(rows[0].names(), ["name", "puzzle", "note"]);
    assert_eq!(rows[0].fields(), ["'=x", A, "one, \"two\"\nthree"]);
    assert_eq!(rows[1].fields(), ["b", B, "5\" grid,extra"]);
    assert_eq!((records[0].label(), records[1].line()), (Some("=x"), 4));
}

#[test]
fn a_column_can_be_chosen() {
    let table = format!("puzzle,other\n{A},{B}\n");
    for column in ["Other", "2"] {
        assert_eq!(described(records_with(&table, ReadOptions::new().column(column))), [B]);
    }
    let error = Reader::new(table.as_bytes(), ReadOptions::new().column("third"))
        .read_to_end()
        .unwrap_err();
    assert_eq!(error.to_string(), "there is no column 'third'; the columns are puzzle, other");
}

#[test]
fn a_broken_line_above_a_table_is_one_record_and_stays_in_order() {
    let text = format!("{}\n1,{}\n2,{B}", &B[..9], &A[..40]);
    let lines: Vec<u64> = records(text).iter().map(|record| record.line()).collect();
    assert!(lines.is_sorted_by(|a, b| a < b) && lines.last() == Some(&3), "{lines:?}");
    let text = format!("{}\n1,{}\n2,{B}", &B[..9], &A[..11]);
    assert!(records(text).is_sorted_by(|a, b| a.line() < b.line()));
}
