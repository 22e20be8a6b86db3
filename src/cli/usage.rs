//! `--help` and usage errors, in the user's language.

use std::{env, ffi::OsString, process::ExitCode};

use clap::{
    Command, CommandFactory, Parser, ValueEnum,
    error::{ContextKind, ErrorKind},
};

use super::{Console, Exit, args::Arguments};
use crate::support::{
    Error,
    text::{self, Language, Phrase, text},
};

/// The words that clap itself puts in a help page, and the messages that stand for them.
const CLAPS_WORDS: [(&str, &str); 9] = [
    ("Usage:", "usage"),
    ("Commands:", "commands"),
    ("Arguments:", "arguments"),
    ("Options:", "options"),
    (
        "Print this message or the help of the given subcommand(s)",
        "help-command",
    ),
    ("Print help", "help-flag"),
    ("Print version", "version-flag"),
    ("[default:", "default"),
    ("[possible values:", "values"),
];

/// The arguments, or else the exit status once help or an error has been printed.
pub(super) fn parse() -> Result<Arguments, ExitCode> {
    let words: Vec<OsString> = env::args_os().collect();
    // The messages are looked up only when they are to be shown, which spares every other start.
    Arguments::try_parse_from(&words).map_err(|plain| {
        let mut console = Console::new(asked_language(&words));
        let language = console.language();
        // An error quotes the words that it is about.
        let printable = words.iter().map(|word| text::printable_name(word));
        let error = with_help(Arguments::command(), language)
            .try_get_matches_from(printable)
            .err()
            .unwrap_or(plain);
        let result = match language {
            Language::English => error.exit(),
            Language::Korean if error.use_stderr() => Err(Exit::Refused(explain(&error))),
            Language::Korean => console.write(&translate(error.render().to_string(), language)),
        };
        console.exit(result)
    })
}

/// `--lang`, found by hand, as the arguments do not parse.
fn asked_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words
        .iter()
        .filter_map(|word| word.to_str())
        .take_while(|word| *word != "--")
        .collect();
    let value = |index: usize| {
        words[index].strip_prefix("--lang=").or_else(|| {
            words
                .get(index + 1)
                .copied()
                .filter(|_| words[index] == "--lang")
        })
    };
    Language::from_str((0..words.len()).find_map(value)?, false).ok()
}

/// An argument's help is `help-COMMAND-ARGUMENT` or, if that is the same everywhere, `help-any-ARGUMENT`.
fn with_help(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let command = command
        .about(Phrase::of("help", &name).say(language))
        .mut_args(|argument| {
            let id = argument.get_id().as_str().replace('_', "-");
            let own = format!("help-{name}-{id}");
            argument.help(
                if text::has_message(&own) {
                    Phrase::new(own)
                } else {
                    Phrase::of("help-any", &id)
                }
                .say(language),
            )
        });
    match command.has_subcommands() {
        true => command
            .after_help(text!("help-exit-status").say(language))
            .mut_subcommands(|inner| with_help(inner, language)),
        false => command,
    }
}

fn translate(page: String, language: Language) -> String {
    CLAPS_WORDS.iter().fold(page, |page, (words, key)| {
        page.replace(words, &Phrase::of("clap", key).say(language))
    })
}

fn explain(error: &clap::Error) -> Error {
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|part| !part.is_empty())
    };
    let (argument, value) = (
        part(ContextKind::InvalidArg).unwrap_or_default(),
        part(ContextKind::InvalidValue),
    );
    let problem = match (error.kind(), value) {
        (ErrorKind::InvalidSubcommand, _) => text!(
            "usage-no-such-command",
            name = part(ContextKind::InvalidSubcommand).unwrap_or_default()
        ),
        (ErrorKind::UnknownArgument, _) => text!("usage-no-such-argument", argument = argument),
        (ErrorKind::MissingRequiredArgument, _) => text!("usage-missing", argument = argument),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(value),
        ) => text!("usage-bad-value", argument = argument, value = value),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            text!("usage-no-value", argument = argument)
        }
        (ErrorKind::ArgumentConflict, _) => match part(ContextKind::PriorArg) {
            Some(other) if other != argument => {
                text!("usage-conflict", argument = argument, other = other)
            }
            _ => text!("usage-repeated", argument = argument),
        },
        _ => text!("usage-wrong"),
    };
    let suggested = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ]
    .into_iter()
    .find_map(part);
    let fixes = [
        suggested.map(|name| text!("did-you-mean", key = name)),
        part(ContextKind::ValidValue).map(|values| text!("usage-values", values = values)),
        Some(text!("usage-see-help")),
    ];
    fixes
        .into_iter()
        .flatten()
        .fold(Error::new(problem), Error::fix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_that_exclude_each_other_are_told_from_a_repeated_one() {
        for (line, cause) in [
            ("finfang autopilot a.toml --size 5", "cannot be used with"),
            ("finfang autopilot --size 5 --size 6", "more than once"),
        ] {
            let parsed = Arguments::command().try_get_matches_from(line.split(' '));
            let report = explain(&parsed.unwrap_err()).report(Language::English);
            assert!(report.contains(cause), "{report}");
        }
    }

    #[test]
    fn every_help_page_is_wholly_in_korean() {
        let mut root = with_help(Arguments::command(), Language::Korean);
        root.build();
        for mut command in root
            .get_subcommands()
            .filter(|command| command.get_name() != "help")
            .cloned()
            .chain([root.clone()])
        {
            let page = translate(command.render_help().to_string(), Language::Korean);
            let is_korean = |line: &str| line.contains(text::is_hangul);
            // A long flag has its words on the next line.
            let is_flag = |line: &str| {
                line.trim_start().starts_with(['-', '[', '<'])
                    && line.split_whitespace().count() <= 3
            };
            assert!(
                page.lines()
                    .all(|line| line.trim().is_empty() || is_korean(line) || is_flag(line)),
                "{page}"
            );
        }
    }
}
