//! Words what the roster found.

use super::layout::Doubt;
use super::staging::{BadArchive, MOST_ENTRIES};
use super::work::MOST_ARCHIVES;
use super::{Layout, Refusal, Remark, Unfit};
use crate::messages::{self, Locale, io_cause, safe, say};
use crate::view::class::listed;

pub fn found(locale: Locale, students: usize, layout: Layout) -> String {
    say!(locale, "grade-found", students, layout = <&str>::from(layout))
}

pub fn remark(locale: Locale, remark: &Remark) -> String {
    match remark {
        Remark::Skipped(path) => say!(locale, "grade-skipped", file = safe(path.display())),
        Remark::TakenForTheClass(path) => say!(locale, "grade-taken-for-class", file = safe(path.display())),
    }
}

pub fn refusal(locale: Locale, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Unfit(cause) => unfit(locale, cause),
        Refusal::Doubt(Doubt::Canvas(files)) => say!(locale, "grade-doubt-canvas", files = listed(locale, files)),
        Refusal::Doubt(Doubt::Folder(path, files, layout)) => say!(
            locale,
            "grade-doubt-folder",
            file = safe(path.display()),
            files = listed(locale, files),
            layout = <&str>::from(layout),
        ),
    }
}

pub fn unfit(locale: Locale, unfit: &Unfit) -> String {
    match unfit {
        Unfit::Unreadable(file, error) => format!("{}: {}", safe(file), io_cause(locale, error)),
        Unfit::Unusable(file, unusable) => messages::judge::unusable(locale, &safe(file), unusable),
        Unfit::Several(files) => say!(locale, "grade-several", files = listed(locale, files)),
        Unfit::NoProgram(files) if files.is_empty() => say!(locale, "grade-nothing"),
        Unfit::NoProgram(files) => say!(locale, "grade-no-program-among", files = listed(locale, files)),
        Unfit::TooManyArchives => say!(locale, "archive-too-many", most = MOST_ARCHIVES),
        Unfit::Archive(file, bad) => match (safe(file), bad) {
            (file, BadArchive::Damaged) => say!(locale, "archive-damaged", file),
            (file, BadArchive::Locked) => say!(locale, "archive-locked", file),
            (file, BadArchive::TooLarge { most_bytes }) => {
                say!(locale, "archive-too-large", file, mib = most_bytes >> 20, entries = MOST_ENTRIES)
            }
            (file, BadArchive::Scratch(error)) => {
                say!(locale, "archive-not-unpacked", file, cause = io_cause(locale, error))
            }
        },
    }
}
