//! Java. The file must be named after its public class, and the class to run must be found.

use std::ffi::OsString;
use std::path::Path;

use super::builder::{file_name, rejected};
use super::{BuildError, Builder, Install, Recipe, Toolchain};
use crate::host::Program;
use crate::host::program::words;
use crate::judge::{BuildFailure, Obstacle};
use crate::read::decode::decode_file;
use crate::submission::files;
use crate::submission::java::{self, Classes};
use crate::submission::language;

pub static JAVA: Toolchain = Toolchain {
    language: &language::JAVA,
    tools: &["javac"],
    install: Install {
        windows: "winget install Microsoft.OpenJDK.21",
        macos: "brew install --cask temurin",
        debian: "sudo apt install default-jdk",
    },
    runtimes: &["java", "kotlin"],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

const WARM: &str = "MarblesWarm";
const STARTER: &str = "MarblesStart";
const QUICK_START: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-Xshare:auto";
/// Each run loads the classes anew, and verifying a long method takes far longer than running it.
const WARM_FLAGS: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:-PrintWarnings",
];
const MOST_SIBLINGS: usize = 32;
const MOST_SIBLING_BYTES: u64 = 1 << 20;

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let javac = builder.tool(&JAVA, &["-J-XX:TieredStopAtLevel=1", "-version"])?;
    // The `java` on PATH may be older than the compiler.
    let beside = javac.path.with_file_name("java").with_extension(std::env::consts::EXE_EXTENSION);
    let java = which::which(beside).or_else(|_| which::which("java")).map_err(|_| builder.missing(&JAVA))?;
    // Class names become file names, which Java spells by the locale.
    let locale = Vec::from_iter(cfg!(target_os = "linux").then(|| ("LC_ALL", "C.UTF-8".into())));

    let classes = Classes::of(text);
    let copy = builder
        .write_copy(&format!("{}.java", classes.public_class), &files::redirected(text, language::JAVA.openers))?;
    builder.write(&format!("{WARM}.java"), include_str!("helpers/MarblesWarm.java"))?;
    let mut sources = vec![copy.name.clone(), format!("{WARM}.java")];
    let mut main = classes.qualified_main();
    if cfg!(windows) && !main.is_ascii() {
        builder
            .write(&format!("{STARTER}.java"), &include_str!("helpers/MarblesStart.java").replace("@MAIN@", &main))?;
        sources.push(format!("{STARTER}.java"));
        main = STARTER.into();
    }
    let without_siblings = sources.len();
    let mut obstacles = classes.obstacles();
    loop {
        // Otherwise each run of a warm helper links every `+` of strings anew.
        let flags =
            "-XDstringConcat=inline -J-Duser.language=en -nowarn -proc:none -Xmaxerrs 1000 -encoding UTF-8 -cp . -d .";
        let arguments = QUICK_START.split(' ').chain(flags.split(' ')).chain(sources.iter().map(String::as_str));
        let compiler = Program { environment: locale.clone(), ..Program::new(&javac.path, arguments) };
        let said = match builder.compile(&compiler, &copy) {
            Err(BuildError::Failed(BuildFailure::Rejected(said))) => said,
            result => break result.map(drop)?,
        };
        let known = sources.len();
        for (class, line) in unknown_classes(&said) {
            let name = format!("{class}.java");
            if sources.len() < MOST_SIBLINGS
                && !sources.contains(&name)
                && let Some((file, declaration)) = builder.submission.folder.as_ref().and_then(|it| sibling(it, class))
            {
                let package = classes.package.as_ref().map(|(name, _)| format!("package {name};")).unwrap_or_default();
                builder.write(&name, &files::redirected(&(package + &declaration), language::JAVA.openers))?;
                obstacles.extend((known == without_siblings).then_some((Obstacle::SiblingFile(file), line)));
                sources.push(name);
            }
        }
        if sources.len() == known {
            return Err(rejected(said));
        }
    }

    // The heap stays clear of the limit, so that garbage alone never reaches it.
    let heap = format!("-Xmx{}m", (builder.context.limits.memory >> 21).max(8));
    // With reserved pages, an overflow of the stack takes several times its size to report.
    let flags = "-Xss512m -XX:StackReservedPages=0 -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1 -cp";
    // The run's own folder has the board, for a program that reads it as a resource.
    let class_path = std::env::join_paths([&builder.folder, Path::new(".")]).map_err(std::io::Error::other)?;
    let arguments = |first: &[&str], last: &[&str]| -> Vec<OsString> {
        let flags = words(first.iter().copied().chain([&*heap]).chain(flags.split(' ')));
        [flags, words([&class_path]), words(last)].concat()
    };
    // These reach past `System.in` and `System.out`, to the helper's own pipes.
    let can_be_warm = !["FileDescriptor", "/dev/stdout"].iter().any(|it| text.contains(it));
    Ok(Program {
        warm_arguments: can_be_warm.then(|| arguments(WARM_FLAGS, &[WARM, &main])),
        environment: locale,
        copy: Some(copy),
        recipe: Recipe { tool: Some(javac), standard: None },
        obstacles,
        ..Program::new(java, arguments(&[], &[&main]))
    })
}

/// The names that `javac` could not find, each with the line that it was used on.
fn unknown_classes(said: &str) -> Vec<(&str, usize)> {
    let (mut found, mut line) = (Vec::new(), 1);
    for text in said.lines() {
        if let Some((place, _)) = text.split_once(": error: ") {
            line = place.rsplit(':').next().and_then(|number| number.parse().ok()).unwrap_or(line);
        }
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["symbol:", "class" | "variable", name] | [.., "package", name, "does", "not", "exist"] => {
                found.push((name, line));
            }
            _ => {}
        }
    }
    found
}

/// The name of the file beside the user's that declares a class, and that declaration.
fn sibling(folder: &Path, class: &str) -> Option<(String, String)> {
    let is_source = |path: &Path| {
        path.extension().is_some_and(|it| it == "java")
            && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_SIBLING_BYTES)
    };
    let mut paths: Vec<_> = folder.read_dir().ok()?.flatten().map(|it| it.path()).filter(|it| is_source(it)).collect();
    paths.sort_by_key(|path| (path.file_stem().is_none_or(|stem| stem != class), path.clone()));
    paths.iter().find_map(|path| {
        Some((file_name(path).to_owned(), java::class_alone(&decode_file(&std::fs::read(path).ok()?), class)?))
    })
}
