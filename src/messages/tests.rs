//! The catalogues agree with each other and with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Locale;

fn name_at_start(text: &str) -> &str {
    text.split(|it: char| !(it.is_ascii_alphanumeric() || "-_".contains(it))).next().unwrap()
}

/// Each message's key, with the variables that it uses.
fn messages(language: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in language.catalogue().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = name_at_start(line);
        }
        messages.entry(key).or_default().extend(line.split('$').skip(1).map(name_at_start));
    }
    messages
}

fn sources(folder: &Path) -> String {
    let is_code = |path: &Path| path.extension().is_some_and(|it| it == "rs" || it == "js" || it == "html");
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => sources(&path),
        false if is_code(&path) => std::fs::read_to_string(path).unwrap(),
        false => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn both_catalogues_have_the_same_messages_with_the_same_variables() {
    let [korean, english] = Locale::ALL.map(messages);
    for key in korean.keys().chain(english.keys()) {
        assert_eq!(korean.get(key), english.get(key), "{key}");
        assert!(Locale::ALL.iter().all(|it| it.bundle().has_message(key)), "{key}");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    /// Keys that are put together at run time. Tests beside that code go through them.
    const FAMILIES: [&str; 10] = [
        "exercise-rule-",
        "exercise-hint-",
        "symptom-",
        "help-",
        "mistake-",
        "hint-",
        "observation-",
        "rule-",
        "stage-",
        "verdict-",
    ];
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let catalogue = messages(Locale::English);
    for call in code
        .split(concat!("say", "!("))
        .skip(1)
        .filter_map(|rest| rest.split_once(',')?.1.trim_start().strip_prefix('"'))
    {
        assert!(catalogue.contains_key(name_at_start(call)) || call.starts_with("key\""), "{}", name_at_start(call));
    }
    for prefix in ["page-", "site-"] {
        for key in code.split(&format!("\"{prefix}")).skip(1).map(name_at_start).filter(|key| !key.is_empty()) {
            assert!(catalogue.contains_key(&*format!("{prefix}{key}")), "{prefix}{key}");
        }
    }
    for key in catalogue.keys().filter(|key| !FAMILIES.iter().any(|family| key.starts_with(family))) {
        assert!(code.contains(&format!("\"{key}\"")), "{key} is never used");
    }
}
