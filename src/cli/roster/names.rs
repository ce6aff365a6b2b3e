//! The names that learning systems give to what a student hands in.

use crate::view::class::Person;

/// Whose a file or a folder is, and the name that the student gave it.
pub struct Owned {
    pub person: Person,
    /// What all of one student's files start with.
    pub prefix: String,
    pub own_name: String,
}

pub fn owner(name: &str) -> Option<Owned> {
    moodle(name).or_else(|| canvas(name))
}

fn is_id(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}

/// A folder `NAME_ID_assignsubmission_file`, or without folders, that with `_` and the file's name after it.
fn moodle(name: &str) -> Option<Owned> {
    let (prefix, rest) = name.split_once("_assignsubmission_")?;
    let (person, id) = prefix.rsplit_once('_').filter(|(_, id)| is_id(id)).unwrap_or((prefix, ""));
    let person = Person { name: person.into(), id: id.into(), is_late: None };
    Some(Owned { person, prefix: prefix.into(), own_name: rest.split_once('_').map_or("", |it| it.1).into() })
}

/// `NAME[_LATE]_ID_FILE-ID_FILE`, or `NAME[_LATE]_ID_text.html`. With anonymous grading it is `[LATE_]anon_ID_…`.
fn canvas(name: &str) -> Option<Owned> {
    let words: Vec<&str> = name.split('_').collect();
    let is_the_id = |&at: &usize| {
        let is_typed = matches!(words[at + 1..], ["text.html" | "link.html"]);
        (is_id(words[at]) || words[at - 1] == "anon") && (is_typed || is_id(words[at + 1]) && at + 2 < words.len())
    };
    let at = (1..words.len().saturating_sub(1)).find(is_the_id)?;
    // `boj_13460_2_bfs.py` is nobody's id.
    if crate::problem::Problem::ALL.iter().any(|it| words[at] == it.number().to_string()) && words[at + 1].len() < 3 {
        return None;
    }
    let person: Vec<&str> = words[..at].iter().copied().filter(|word| *word != "LATE").collect();
    let own_name = words[(at + 2).min(words.len() - 1)..].join("_");
    Some(Owned {
        person: Person { name: person.join("_"), id: words[at].into(), is_late: Some(person.len() < at) },
        prefix: [&person[..], &[words[at]]].concat().join("_"),
        own_name: without_count(&own_name),
    })
}

/// Canvas turns a second `Main.java` into `Main-1.java`.
fn without_count(name: &str) -> String {
    let counted = name.rsplit_once('.').and_then(|(stem, extension)| Some((stem.rsplit_once('-')?, extension)));
    match counted {
        Some(((stem, count), extension)) if is_id(count) && count.len() < 3 => format!("{stem}.{extension}"),
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::owner;

    #[test]
    fn each_system_gives_the_name_the_id_and_the_file() {
        let read = |name| {
            owner(name).map(|it| format!("{}|{}|{:?}|{}", it.person.name, it.person.id, it.person.is_late, it.own_name))
        };
        for (name, expected) in [
            ("김철수_LATE_4411_98765_Main-1.java", "김철수|4411|Some(true)|Main.java"),
            ("lee_7_12_boj_13460_2_a.py", "lee|7|Some(false)|boj_13460_2_a.py"),
            ("lee_7_text.html", "lee|7|Some(false)|text.html"),
            ("LATE_anon_qZ3x9_55_a.py", "anon|qZ3x9|Some(true)|a.py"),
            ("Kim Su_4411_assignsubmission_file_", "Kim Su|4411|None|"),
            ("Kim Su_4411_assignsubmission_file_my_a.py", "Kim Su|4411|None|my_a.py"),
        ] {
            assert_eq!(read(name).unwrap(), expected);
        }
        assert!(
            ["kim.py", "20231234_kim.py", "kim_20231234.py", "boj_13460_2_bfs.py"].iter().all(|it| read(it).is_none())
        );
    }
}
