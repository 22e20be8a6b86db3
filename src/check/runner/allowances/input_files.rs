//! The files that a program may open for its input, and where they lie in a scratch folder.

use std::path::{Component, Path, PathBuf};

use crate::check::Reply;

/// A program's working folder within its job's, deep enough for a path such as `../../input.txt`.
pub(crate) const WORKING_FOLDER: &str = "a/b/c";
const STAND_IN: &str = "input.txt";
const STANDARD_INPUT: &str = "/dev/stdin";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputFile {
    /// As the source has it.
    pub(crate) name: String,
    /// From the job's folder.
    pub(crate) path: PathBuf,
}

/// Where `name` leads from the working folder, unless that is out of the job's.
fn within_job(name: &Path) -> Option<PathBuf> {
    let mut path = PathBuf::from(WORKING_FOLDER);
    for part in name.components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            Component::ParentDir => path.pop().then_some(())?,
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(path)
}

fn is_input_name(literal: &str) -> bool {
    let name = literal
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let has_ending = [".txt", ".in", ".inp", ".dat"].iter().any(|ending| {
        name.strip_suffix(ending)
            .is_some_and(|stem| !stem.is_empty())
    });
    (has_ending || name == "stdin" || name == "input" && literal != name) && !name.contains("out")
}

/// Finds the paths in a source's literals. One that leads out of the scratch folder is replaced, in the
/// copy that is returned.
pub(crate) fn redirect(source: &str) -> (String, Vec<InputFile>) {
    let (mut copy, mut files) = (String::new(), Vec::new());
    let mut rest = source;
    while let Some(start) = rest.find(['"', '\'', '`']) {
        let (before, after) = rest.split_at(start + 1);
        copy += before;
        let end = after
            .find([char::from(before.as_bytes()[start]), '\n'])
            .filter(|&end| !after[end..].starts_with('\n'));
        let Some((literal, after)) = end.map(|end| after.split_at(end)) else {
            rest = after;
            continue;
        };
        let file = place(literal, copy[..copy.len() - 1].trim_end().ends_with('+'));
        copy += file
            .as_ref()
            .and_then(|(_, stand_in)| *stand_in)
            .unwrap_or(literal);
        copy += &after[..1];
        files.extend(file.map(|(path, _)| InputFile {
            name: literal.to_owned(),
            path,
        }));
        rest = &after[1..];
    }
    (copy + rest, files)
}

/// Where a literal's file goes, and what must replace the literal to lead there.
fn place(literal: &str, follows_plus: bool) -> Option<(PathBuf, Option<&'static str>)> {
    if !is_input_name(literal) || literal == STANDARD_INPUT && !cfg!(windows) {
        return None;
    }
    // A folder such as `__dirname` may be put in front.
    let (has_folder, own) = literal
        .rsplit_once('}')
        .map_or((follows_plus, literal), |(_, own)| (true, own));
    let own = own
        .strip_prefix('/')
        .filter(|rest| has_folder || !rest.contains('/'))
        .unwrap_or(own);
    let stand_in = if literal == STANDARD_INPUT {
        &STANDARD_INPUT[1..]
    } else {
        STAND_IN
    };
    match within_job(Path::new(own)).filter(|_| !own.contains([':', '\\', '~'])) {
        Some(path) => Some((path, None)),
        None => Some((Path::new(WORKING_FOLDER).join(stand_in), Some(stand_in))),
    }
}

/// The file that Python, Node.js or Java says is missing, if it would be in the scratch folder.
pub(crate) fn missed_by(reply: &Reply) -> Option<InputFile> {
    let Reply::Crashed { errors, .. } = reply else {
        return None;
    };
    let between = |(start, end): (&str, &str)| errors.split_once(start)?.1.split(end).next();
    let name = [
        ("No such file or directory: '", "'"),
        ("directory, open '", "'"),
        ("FileNotFoundException: ", " ("),
    ]
    .into_iter()
    .find_map(between)?;
    let name = name.replace("\\\\", "\\");
    Some(InputFile {
        path: within_job(Path::new(&name))?,
        name: name.replace('\\', "/"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(source: &str) -> (String, Vec<String>) {
        let (copy, files) = redirect(source);
        (
            copy,
            files
                .iter()
                .map(|file| file.path.to_str().unwrap().replace('\\', "/"))
                .collect(),
        )
    }

    #[test]
    fn a_path_inside_the_scratch_folder_stays_as_it_is() {
        for (source, path) in [
            ("# it's\nopen('input.txt', 'r')", "a/b/c/input.txt"),
            ("read(\"./dev/stdin\")", "a/b/c/dev/stdin"),
            ("open('../뱀/예제 1.in')", "a/b/뱀/예제 1.in"),
            (
                "read(__dirname + '/data/input.txt')",
                "a/b/c/data/input.txt",
            ),
            ("read(`${__dirname}/input.txt`)", "a/b/c/input.txt"),
        ] {
            assert_eq!(placed(source), (source.to_owned(), vec![path.to_owned()]));
        }
    }

    #[test]
    fn a_path_that_leads_out_of_it_is_replaced() {
        for path in [
            "/home/kim/input.txt",
            "C:\\\\Users\\\\김\\\\in.txt",
            "../../../../input.txt",
            "~/a.in",
        ] {
            assert_eq!(
                placed(&format!("open(\"{path}\")")),
                ("open(\"input.txt\")".into(), vec!["a/b/c/input.txt".into()])
            );
        }
    }

    #[test]
    fn other_literals_are_no_inputs() {
        let source = "open('output.txt'); print(\"D\", '', \"input\", '상어); \"";
        assert_eq!(placed(source), (source.to_owned(), Vec::new()));
    }
}
