//! The names that learning systems give to what a student hands in.

use crate::view::class::Person;

/// What Canvas calls every student when the grading is anonymous.
pub const ANONYMOUS: &str = "anon";

/// Whose a file or a folder is.
pub struct Owned {
    pub person: Person,
    /// What all of one student's files start with.
    pub prefix: String,
    pub upload: Option<Upload>,
}

/// A file in Canvas, which numbers them in the order of their coming.
pub struct Upload {
    pub number: u64,
    /// As the student called it.
    name: String,
    /// Canvas turns a second `Main.java` into `Main-1.java`.
    is_repeat: bool,
}

impl Upload {
    fn new(number: u64, name: &str) -> Self {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let original = stem.rsplit_once('-').filter(|(_, count)| is_id(count) && count.len() < 3);
        let name = format!("{}.{extension}", original.map_or(stem, |(stem, _)| stem));
        Self { number, name, is_repeat: original.is_some() }
    }

    /// Whether it is the same file, handed in again.
    pub fn replaces(&self, other: &Self) -> bool {
        self.is_repeat && self.name == other.name && self.number > other.number
    }
}

fn is_id(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}

/// A folder `NAME_ID_assignsubmission_file`, or without folders, that with `_` and the file's name after it.
pub fn moodle(name: &str) -> Option<Owned> {
    let (prefix, _) = name.split_once("_assignsubmission_")?;
    let (person, id) = prefix.rsplit_once('_').filter(|(_, id)| is_id(id)).unwrap_or((prefix, ""));
    let person = Person { name: person.into(), id: id.into(), is_late: None };
    Some(Owned { person, prefix: prefix.into(), upload: None })
}

/// `NAME[_LATE]_ID_FILE-ID_FILE`, or `NAME[_LATE]_ID_text.html`. With anonymous grading it is `[LATE_]anon_ID_…`.
/// Many a name that a student makes up fits too.
pub fn canvas(name: &str) -> Option<Owned> {
    let words: Vec<&str> = name.split('_').collect();
    let is_the_id = |&at: &usize| {
        let is_typed = matches!(words[at + 1..], ["text.html" | "link.html"]);
        (is_id(words[at]) || words[at - 1] == ANONYMOUS) && (is_typed || is_id(words[at + 1]) && at + 2 < words.len())
    };
    let at = (1..words.len().saturating_sub(1)).find(is_the_id)?;
    let person: Vec<&str> = words[..at].iter().copied().filter(|word| *word != "LATE").collect();
    if person.iter().all(|word| is_id(word)) {
        return None;
    }
    Some(Owned {
        person: Person { name: person.join("_"), id: words[at].into(), is_late: Some(person.len() < at) },
        prefix: [&person[..], &[words[at]]].concat().join("_"),
        upload: words[at + 1].parse().ok().map(|number| Upload::new(number, &words[at + 2..].join("_"))),
    })
}

#[cfg(test)]
mod tests {
    use super::{canvas, moodle};

    #[test]
    fn each_system_gives_the_name_and_the_id() {
        let read = |name| {
            let person = moodle(name).or_else(|| canvas(name))?.person;
            Some(format!("{}|{}|{:?}", person.name, person.id, person.is_late))
        };
        for (name, expected) in [
            ("김철수_LATE_4411_98765_Main-1.java", "김철수|4411|Some(true)"),
            ("lee_7_12_boj_13460_2_a.py", "lee|7|Some(false)"),
            ("lee_7_text.html", "lee|7|Some(false)"),
            ("LATE_anon_qZ3x9_55_a.py", "anon|qZ3x9|Some(true)"),
            ("Kim Su_4411_assignsubmission_file_", "Kim Su|4411|None"),
            ("Kim Su_4411_assignsubmission_file_my_a.py", "Kim Su|4411|None"),
        ] {
            assert_eq!(read(name).unwrap(), expected);
        }
        for name in ["kim.py", "20231234_kim.py", "kim_20231234.py", "1_3_12_홍길동.py"] {
            assert_eq!(read(name), None);
        }
    }
}
