//! Java: the file must be named after its public class, and the class to run must be found.

use super::{BuildError, Builder, tool};
use crate::judge::{JudgeError, Language, Note, Program};

impl Builder<'_> {
    pub(super) fn java(&self, text: &str) -> Result<Program, BuildError> {
        let javac = tool(Language::Java)?;
        // The `java` on PATH may be older than the compiler.
        let beside = javac.with_file_name("java").with_extension(std::env::consts::EXE_EXTENSION);
        let java =
            which::which(beside).or_else(|_| which::which("java")).map_err(|_| JudgeError::NoToolchain(&["java"]))?;
        // Class names become file names, which Java spells by the locale.
        let locale = Vec::from_iter(cfg!(target_os = "linux").then(|| ("LC_ALL", "C.UTF-8".into())));

        let Outline { public_class, main_class } = Outline::of(text);
        let file = format!("{public_class}.java");
        self.write(&file, text)?;
        let flags =
            ["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-d", ".", &file];
        self.compile(&Program { environment: locale.clone(), ..Program::new(javac, flags) })?;

        // The heap stays clear of the limit, so that garbage alone never reaches it.
        let heap = format!("-Xmx{}m", (self.limits.memory >> 21).max(8));
        let flags = [
            &heap,
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-cp",
        ];
        let mut program = Program { environment: locale, ..Program::new(java, flags) };
        program.arguments.extend([self.folder.into(), main_class.clone().into()]);
        Ok(if main_class == "Main" { program } else { program.with_note(Note::JavaClass(main_class)) })
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Outline {
    public_class: String,
    /// With its package and the classes round it, as `java` wants it.
    main_class: String,
}

impl Outline {
    fn of(text: &str) -> Self {
        let tokens = tokens(text);
        let (mut package, mut public_class, mut mains) = (String::new(), None, Vec::new());
        // For each open brace, the class that it opens, if any.
        let (mut scopes, mut declared, mut is_public) = (Vec::new(), None, false);
        for (at, &token) in tokens.iter().enumerate() {
            match (token, &tokens[at + 1..]) {
                ("package", rest) if package.is_empty() => {
                    package = rest.iter().copied().take_while(|&it| it != ";").chain(["."]).collect();
                }
                ("public", _) => is_public = true,
                ("class" | "interface" | "enum", &[name, ..]) | ("record", &[name, "(" | "<", ..])
                    if name.starts_with(is_word) =>
                {
                    declared = Some(name);
                    public_class = public_class.or(declared.filter(|_| is_public && scopes.is_empty()));
                }
                ("{", _) => scopes.push(declared.take()),
                ("}", _) => (_, is_public) = (scopes.pop(), false),
                ("void", ["main", "(", ..]) if !scopes.is_empty() => {
                    mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                _ => {}
            }
        }
        let public_class = public_class.unwrap_or("Main");
        let main = mains.iter().min_by_key(|&name| (name != "Main", name != public_class));
        Self { main_class: package + main.map_or(public_class, String::as_str), public_class: public_class.into() }
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// Words and punctuation, without comments and literals.
fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((opening, closing)) = SKIPPED.into_iter().find(|it| text.starts_with(it.0)) {
            let mut rest = text[opening.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(closing) {
                if rest.next() == Some('\\') && opening == closing {
                    rest.next();
                }
            }
            text = rest.as_str().get(closing.len()..).unwrap_or_default();
            continue;
        }
        let length = if is_word(first) { text.find(|it| !is_word(it)).unwrap_or(text.len()) } else { first.len_utf8() };
        tokens.extend((!first.is_whitespace()).then_some(&text[..length]));
        text = &text[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_name_and_the_class_to_run() {
        for (text, public_class, main_class) in [
            (
                "class Point { public int x; } class Solution { public static void main(String[] a) {} }",
                "Main",
                "Solution",
            ),
            (
                "package a.b; // public class No\npublic final class 구슬 { static void main(String... a) {} }",
                "구슬",
                "a.b.구슬",
            ),
            (r#"public class A { char c = '{'; String s = "\"}"; static class B { void main() {} } }"#, "A", "A$B"),
            (
                "class T { void main() {} } /* { */ public class Main { Object o = T.class; void main() {} }",
                "Main",
                "Main",
            ),
        ] {
            assert_eq!(Outline::of(text), Outline { public_class: public_class.into(), main_class: main_class.into() });
        }
    }
}
