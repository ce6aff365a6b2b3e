//! A user's command, made to work from another folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{HostError, Program};
use crate::submission::files;

pub fn program(name: &Path, arguments: &[OsString]) -> Result<Program, HostError> {
    let here = std::env::current_dir()?;
    let executable = executable(name).ok_or_else(|| HostError::NoCommand(name.into()))?;

    let mut program = Program { executable: here.join(executable), keeps_settings: true, ..Program::default() };
    let mut is_class_path = false;
    for argument in arguments {
        program.arguments.push(anchored(argument, &here, is_class_path));
        is_class_path = ["-cp", "-classpath", "--class-path", "-jar"].iter().any(|flag| argument == flag);
    }
    for entry in std::fs::read_dir(&here).into_iter().flatten().flatten() {
        let is_ours = |name: &str| [files::INPUT, files::OUTPUT, files::STANDARD_INPUT].contains(&name);
        if entry.file_name().to_str().is_some_and(|name| !is_ours(name) && is_mentioned(name, &program.arguments)) {
            program.links.push(entry.path());
        }
    }
    // Java and Python look for code in the current folder.
    for variable in ["CLASSPATH", "PYTHONPATH"] {
        let value = std::env::var_os(variable).map_or_else(|| here.clone().into(), |it| anchored(&it, &here, true));
        program.environment.push((variable, value));
    }
    Ok(program)
}

fn executable(name: &Path) -> Option<PathBuf> {
    // Windows looks in the current folder first, so its users leave out the `.\`.
    let nearby = cfg!(windows).then(|| which::which(std::path::absolute(name).ok()?).ok()).flatten();
    nearby.or_else(|| which::which(name).ok())
}

/// Every path that a command may name: in an argument, in a shell line, or as a class or a module.
pub fn files(name: &Path, arguments: &[OsString]) -> Vec<PathBuf> {
    let is_separator = |it: char| it.is_whitespace() || "'\"<>|&;=".contains(it);
    let words = arguments.iter().filter_map(|it| it.to_str()).flat_map(|text| text.split(is_separator));
    let named = words
        .filter(|word| *word != "-")
        .flat_map(|word| ["", ".class", ".py", ".js"].map(|end| format!("{word}{end}").into()));
    executable(name).into_iter().chain(arguments.iter().map(PathBuf::from)).chain(named).collect()
}

/// A shell line names its files amid other words.
fn is_mentioned(name: &str, arguments: &[OsString]) -> bool {
    let is_separator = |it: char| it.is_whitespace() || "/\\'\"<>|&;=:".contains(it);
    let mut texts = arguments.iter().filter_map(|it| it.to_str()).filter(|it| !Path::new(it).is_absolute());
    texts.any(|text| text.split(is_separator).any(|word| word == name) || name.contains(' ') && text.contains(name))
}

/// Makes absolute the relative paths in `PATH`, `PATH:PATH` or `--flag=PATH`. Unless it is known to
/// be a path, a bare word is left alone: it may be a class that shares its name with a file.
fn anchored(argument: &OsString, here: &Path, is_known_path: bool) -> OsString {
    let is_path =
        |path: &Path| is_known_path || path.to_string_lossy().contains(['.', '/', '\\']) && here.join(path).exists();
    if !is_known_path && is_path(argument.as_ref()) {
        return here.join(argument).into();
    }
    let Some(text) = argument.to_str() else { return argument.clone() };
    let (flag, list) = text.split_at(text.find('=').filter(|_| text.starts_with('-')).map_or(0, |at| at + 1));
    let paths = || std::env::split_paths(list);
    let anchored = std::env::join_paths(paths().map(|path| if is_path(&path) { here.join(path) } else { path }));
    match anchored {
        Ok(list) if paths().any(|path| is_path(&path)) => [flag.as_ref(), list.as_os_str()].join("".as_ref()),
        _ => argument.clone(),
    }
}
