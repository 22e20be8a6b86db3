//! Text for a spreadsheet.

/// Excel takes a file for UTF-8 only if it starts with a byte order mark.
pub(crate) const START: &str = "\u{feff}";
/// With a number after them, or alone, a spreadsheet reads these as a date, a time or a truth value.
const VALUE_WORDS: &str = "jan january feb february mar march apr april may jun june jul july aug august \
    sep sept september oct october nov november dec december true false 오전 오후";

/// Quoted, and after an apostrophe if a spreadsheet might take it for a formula, a number or a date.
pub(crate) fn text_field(words: &str) -> String {
    let first_word = words
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let is_plain = !first_word.is_empty()
        && VALUE_WORDS
            .split_whitespace()
            .all(|word| word != first_word);
    // Where fields are parted by semicolons, a spreadsheet cuts a field there in spite of the quotes.
    let words = words
        .replace('\n', " ")
        .replace(';', ",")
        .replace('"', "\"\"");
    format!("\"{}{words}\"", if is_plain { "" } else { "'" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text_in_a_spreadsheet() {
        for (title, field) in [
            ("Case 3", r#""Case 3""#),
            ("아기 상어, \"둘\"", r#""아기 상어, ""둘""""#),
            ("=HYPERLINK(A1)", r#""'=HYPERLINK(A1)""#),
            (" +1", r#""' +1""#),
            ("@SUM", r#""'@SUM""#),
            ("1-2", r#""'1-2""#),
            ("March 3", r#""'March 3""#),
            ("TRUE", r#""'TRUE""#),
            ("a;=1\n=2", r#""a,=1 =2""#),
        ] {
            assert_eq!(text_field(title), field);
        }
    }
}
