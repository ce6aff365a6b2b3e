//! Help, usage errors and the choice of language.

use crate::{SMALL, assert_fails, output, run};

const COMMANDS: [&str; 11] =
    ["", "solve", "judge", "view", "export", "check", "gen", "hardest", "tidy", "validate", "completions"];

fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

#[test]
fn every_command_has_help_in_both_languages() {
    assert_eq!(output("help gen --lang ko", ""), output("gen --lang ko --help", ""));
    for command in COMMANDS {
        assert!(!output(&format!("{command} --help"), "").contains("help-"));
        let korean = output(&format!("{command} --lang ko --help"), "");
        let mut flags = korean.split("\n  ").filter(|entry| entry.trim_start().starts_with('-')).peekable();
        assert!(flags.peek().is_some() && !korean.contains("help-") && !korean.contains("Options"), "{korean}");
        assert!(korean.lines().next().unwrap().contains(is_hangul), "{korean}");
    }
}

#[test]
fn bad_usage_exits_2_with_the_cause() {
    for (arguments, cause) in [
        ("", "Usage"),
        ("solv", "Did you mean"),
        ("solve --problem 1", "13459"),
        ("solve --problem 13460 --limit 3", "cannot be combined"),
        ("solve --problem 13460 --json", "cannot be combined"),
        ("solve --problem 13460 --steps", "cannot be combined"),
        ("solve --json --steps", "cannot be combined"),
        ("solve --method backtrack", "needs a tilt limit"),
        ("solve --method backtrack --problem 15653", "needs a tilt limit"),
        ("solve --threads 0", "from 1 to"),
        ("solve nowhere.txt", "nowhere.txt: no such file"),
        ("solve src", "src: "),
        ("gen --rows 7..5", "A must not be greater"),
        ("hardest --rows 5", "--cols"),
        ("hardest --rows 5 --cols 5 --exact --shard 0/2", "I from 1 to N"),
        ("solve --lang ko --limit x", "정수"),
    ] {
        assert_fails(&run(arguments, SMALL), 2, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language() {
    for (locale, is_korean) in [("ko_KR.UTF-8", true), ("en_US.UTF-8", false), ("kok_IN", false), ("C", false)] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_marbles"));
        let piped = std::process::Stdio::piped;
        command.arg("solve").env_clear().env("LANG", locale).stdin(piped()).stdout(piped());
        assert_eq!(crate::feed(&mut command, SMALL).out.contains(is_hangul), is_korean, "{locale}");
    }
}

#[test]
fn completions_name_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(output(&format!("completions {shell}"), "").contains("max-memory"));
    }
}
