//! The Fluent files under `assets/translations/`, parsed on first use.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Language, Phrase};

type Catalog = FluentBundle<Arc<FluentResource>>;

static ENGLISH: LazyLock<RwLock<Catalog>> = LazyLock::new(|| built_in(Language::English).into());
static KOREAN: LazyLock<RwLock<Catalog>> = LazyLock::new(|| built_in(Language::Korean).into());

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../assets/translations/en.ftl"),
        Language::Korean => include_str!("../../../assets/translations/ko.ftl"),
    }
}

pub(super) fn catalog(language: Language) -> &'static RwLock<Catalog> {
    match language {
        Language::English => &ENGLISH,
        Language::Korean => &KOREAN,
    }
}

pub(super) fn built_in(language: Language) -> Catalog {
    let mut catalog = Catalog::new_concurrent(language.code().parse().into_iter().collect());
    catalog.set_use_isolating(false);
    let messages = FluentResource::try_new(source(language).to_owned());
    catalog.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable).into());
    catalog
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn has_message(key: &str) -> bool {
    catalog(Language::English)
        .read()
        .unwrap_or_else(PoisonError::into_inner)
        .has_message(key)
}

pub(super) fn format(
    language: Language,
    key: &str,
    arguments: &[(&'static str, Phrase)],
) -> String {
    let mut values = FluentArgs::new();
    for (name, value) in arguments {
        match value {
            // Fluent picks plural forms by number, but holds numbers as floats.
            Phrase::Number(number) if *number < 1 << 53 => values.set(*name, *number),
            other => values.set(*name, other.say(language)),
        }
    }
    let catalog = catalog(language)
        .read()
        .unwrap_or_else(PoisonError::into_inner);
    let mut faults = Vec::new();
    let said = catalog
        .get_message(key)
        .and_then(|message| {
            // An attribute `.web` is the message as it reads on the site.
            let on_site = message
                .get_attribute("web")
                .filter(|_| cfg!(target_family = "wasm"));
            on_site
                .map(|attribute| attribute.value())
                .or(message.value())
        })
        .map(|pattern| {
            catalog
                .format_pattern(pattern, Some(&values), &mut faults)
                .into_owned()
        });
    debug_assert!(
        !cfg!(test) || (said.is_some() && faults.is_empty()),
        "{key}: {faults:?}"
    );
    said.unwrap_or_else(|| key.to_owned())
}

#[cfg(test)]
mod tests {
    use std::{
        collections::{BTreeMap, BTreeSet},
        fs,
        path::Path,
    };

    use super::*;

    /// Each message's key, with the names of its arguments.
    fn outline(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut outline = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in source(language)
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
                assert!(!outline.contains_key(key), "{key} is defined twice");
            }
            let names = line
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.split(' ').next());
            outline.entry(key).or_default().extend(names);
        }
        outline
    }

    fn code_under(folder: &Path) -> String {
        let read = |path: &Path| match path.extension() {
            None if path.is_dir() && !path.ends_with("node_modules") => code_under(path),
            Some(ending) if ["rs", "js", "html"].map(Some).contains(&ending.to_str()) => {
                fs::read_to_string(path).unwrap()
            }
            _ => String::new(),
        };
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| read(&entry.unwrap().path()))
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_and_arguments() {
        for language in Language::ALL {
            assert!(FluentResource::try_new(source(language).to_owned()).is_ok());
        }
        let (english, korean) = (outline(Language::English), outline(Language::Korean));
        for key in english.keys().chain(korean.keys()) {
            assert_eq!(english.get(key), korean.get(key), "{key}");
        }
    }

    #[test]
    fn korean_particles_are_attached_to_their_words() {
        let particles = [
            "을", "를", "은", "는", "을(를)", "은(는)", "이(가)", "에", "에서", "로", "으로",
            "처럼", "의",
        ];
        for line in source(Language::Korean).lines() {
            assert!(
                !line
                    .split([' ', '.', ','])
                    .skip(2)
                    .any(|word| particles.contains(&word)),
                "{line}"
            );
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let known = outline(Language::English);
        let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let named: BTreeSet<&str> = code
            .split(concat!("text", "!("))
            .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
            .collect();
        assert!(named.len() > 50);
        let missing: Vec<_> = named
            .iter()
            .filter(|key| !known.contains_key(**key))
            .collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn the_sites_pages_name_just_the_messages_that_are_theirs() {
        let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/site/pages"));
        let is_a_pages = |key: &&str| key.starts_with("page-");
        let named = BTreeSet::from_iter(code.split('"').filter(is_a_pages));
        assert_eq!(
            named,
            outline(Language::English)
                .into_keys()
                .filter(is_a_pages)
                .collect()
        );
    }
}
