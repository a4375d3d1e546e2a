//! Grids in source code, and in the markup of forums and chats.

use crate::*;

/// A list of each row of `B`, with `open` and `close` around its cells.
fn lists(open: &str, close: &str) -> String {
    grid(B, &format!("{open}#, #, #, #, #, #, #, #, #{close}"), "0")
}

#[test]
fn rows_are_read_whatever_code_or_markup_is_around_them() {
    let float = |digit: char| format!("{digit}.000000000000000000e+00");
    let floats = grid(B, "# # # # # # # # #", "0")
        .split_inclusive([' ', '\n'])
        .map(|it| float(it.as_bytes()[0].into()) + &it[1..])
        .collect();
    let labelled =
        rows(B, "#########", ".").into_iter().zip(1..).map(|(row, nth)| format!("{nth}\t{row}"));
    for text in [
        format!("int[][] b = new int[][] {{\n{}}};\n", lists("new int[] {", "},")),
        format!("b := [][]int{{\n{}}}\n", lists("[]int{", "},")),
        format!("let b = vec![\n{}];\n", lists("vec![", "],")),
        format!("val b = arrayOf(\n{})\n", lists("intArrayOf(", "),")),
        format!(
            "m <- rbind({})\n",
            lists("c(", "),").replace('\n', " ").trim_end_matches([',', ' '])
        ),
        lists("b.append([", "])"),
        lists("b[i] = [", "]"),
        grid(B, "line[i] = #########;", "0"),
        grid(B, "rows.push(\"#########\");", "."),
        format!("```{}```\n", bare(B).trim_end()),
        format!("[code]{}[/code]\n", bare(B).trim_end()),
        grid(B, "#########<br>", "."),
        grid(B, "<anna> #########", "."),
        grid(B, "# # # # # # # # #", "\\_"),
        grid(B, &"| **#** ".repeat(9), "").replace("****", " ").replace('\n', "|\n"),
        floats,
        labelled.collect(),
    ] {
        assert_eq!(read(&text), [B], "{text}");
        assert_eq!(read(format!("{A}\n\n{text}")), [A, B], "{text}");
    }
}

#[test]
fn a_line_may_hold_several_declarations() {
    let array = |it: &str| format!("[{}]", grid(it, "[#,#,#,#,#,#,#,#,#],", "0").replace('\n', ""));
    let (a, b) = (array(A), array(B));
    for text in [
        format!("a = {a}; b = {b}"),
        format!("problem(1, {a}). problem(2, {b})."),
        format!("a = {a}; b = \"{B}\"\nprint(solve(b))\n"),
        format!("a = {a};\nfor (int i = 0; i < 9; i++) {{\n  if (i%3) bar();\n}}\nb = {b};"),
    ] {
        assert_eq!(read(&text), [A, B], "{text}");
    }
}

#[test]
fn cells_in_a_form_that_is_not_read_get_a_record() {
    let array = format!("[{}]", lists("[", "],"));
    for text in [
        bare(B).replace('.', "o"),
        grid(B, "#", "0"),
        grid(B, "<td>#</td>", ""),
        format!("columns = {array}"),
        format!("{{\"boxes\": {array}}}"),
        "115 123 157 216 241 259 265 329 338 386 418 456 493 514 548 563 591 617 652 696 726 772 788 844 851 869 895".into(),
    ] {
        let records = records(format!("{A}\n\n{text}"));
        assert!(records.len() == 2 && records[1].puzzle().is_err(), "{text}");
    }
}
