//! Finds the level of the tree at which the class lies.

use super::kind::{self, Kind};
use super::tree::{DEEPEST, Entry, Reader};
use super::{Layout, Remark, Unfit, names};

const SPREADSHEETS: [&str; 3] = ["csv", "xls", "xlsx"];
const NOBODYS_STEMS: [&str; 4] = ["readme", "thumbs", "desktop", "venv"];

/// The class's entries: those of the one folder or zip that was named, or else all that was named.
pub fn entries(
    reader: &mut Reader,
    named: Vec<Entry>,
    asked: Option<Layout>,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Entry>, Unfit> {
    let [only] = &named[..] else { return Ok(named) };
    let Some(entries) = reader.inside(only)? else { return Ok(named) };
    if names::moodle(&only.name).is_some() || asked != Some(Layout::Files) && is_one_project(&entries) {
        return Ok(named);
    }
    match within_wrappers(reader, &entries) {
        Some((wrapper, inner)) if is_a_class(&inner, asked) => {
            remarks.push(Remark::TakenForTheClass(wrapper.shown));
            Ok(inner)
        }
        _ => Ok(entries),
    }
}

/// What lies among the students and is none of them, such as a class list. It never holds a program.
pub fn is_nobodys(entry: &Entry) -> bool {
    let is_named_so = entry.name.starts_with('.')
        || NOBODYS_STEMS.contains(&&*entry.stem().to_lowercase())
        || SPREADSHEETS.contains(&&*kind::extension(entry.name.as_ref()));
    let may_be_work = entry.holds(|kind| !matches!(kind, Kind::Other | Kind::Library));
    entry.kind() == Some(Kind::Library) || is_named_so && !may_be_work
}

/// The innermost of the folders and zips that each have nothing beside them, and its entries.
fn within_wrappers(reader: &mut Reader, entries: &[Entry]) -> Option<(Entry, Vec<Entry>)> {
    let mut innermost: Option<(Entry, Vec<Entry>)> = None;
    for _ in 0..DEEPEST {
        let level = innermost.as_ref().map_or(entries, |(_, inner)| inner);
        let handed_in: Vec<&Entry> = level.iter().filter(|entry| !is_nobodys(entry)).collect();
        let [only] = handed_in[..] else { break };
        if names::moodle(&only.name).is_some() {
            break;
        }
        let Ok(Some(inner)) = reader.inside(only) else { break };
        innermost = Some((only.clone(), inner));
    }
    innermost
}

/// Whether a wrapper's entries are students, rather than the files of the only student.
fn is_a_class(entries: &[Entry], asked: Option<Layout>) -> bool {
    let programs: Vec<&Entry> = entries.iter().filter(|entry| entry.holds(Kind::stands_alone)).collect();
    let is_from_moodle = entries.iter().any(|entry| names::moodle(&entry.name).is_some());
    match asked {
        Some(Layout::Canvas) => entries.iter().any(|entry| names::canvas(&entry.name).is_some()),
        Some(Layout::Moodle) => is_from_moodle,
        Some(Layout::Files) => programs.len() > 1,
        Some(Layout::Folders) => programs.len() > 1 && programs.iter().any(|entry| entry.kind().is_none()),
        Some(Layout::Sections) | None => is_from_moodle || programs.len() > 1 && !programs.into_iter().any(is_main),
    }
}

/// Whether the only program is a `main` at the top, beside nothing that could hide another.
fn is_one_project(entries: &[Entry]) -> bool {
    let suspects: Vec<&Entry> =
        entries.iter().filter(|entry| entry.holds(|kind| kind.stands_alone() || kind == Kind::Closed)).collect();
    matches!(suspects[..], [only] if is_main(only))
}

fn is_main(entry: &Entry) -> bool {
    matches!(entry.kind(), Some(Kind::Program | Kind::Stub)) && entry.stem().eq_ignore_ascii_case("main")
}
