//! The files that `marbles view` writes. `tests/browser` tests what is in them.

use std::fs;

use crate::{SMALL, assert_fails, feed, marbles};

#[test]
fn a_page_replaces_a_file_only_by_force_and_never_its_own_board() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| feed(marbles(arguments).current_dir(&folder), SMALL);
    let read = || fs::read_to_string(folder.path().join("page.html")).unwrap();
    fs::write(folder.path().join("page.html"), SMALL).unwrap();

    assert_fails(&run("view -o page.html"), 2, "--force");
    assert_fails(&run("view ./page.html -o page.html --force"), 2, "two purposes");
    assert_fails(&run("view -o nowhere/page.html"), 2, "no such file or folder");
    assert_eq!(read(), SMALL);
    assert_eq!(run("view -o page.html --force").out, "page.html\n");
    assert!(read().starts_with("<!DOCTYPE html>") && folder.path().read_dir().unwrap().count() == 1);
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_browser_the_path_is_still_printed() {
    let folder = tempfile::tempdir().unwrap();
    let run = feed(marbles("view").env("PATH", "").env_remove("BROWSER").env("TMPDIR", folder.path()), SMALL);
    assert_fails(&run, 0, "cannot start a browser");
    assert!(fs::read_to_string(run.out.trim_end()).unwrap().starts_with("<!DOCTYPE html>"));
}
