//! Makes C and C++ that was written in Visual Studio fit for GCC and clang.

use crate::dialect::Splices;
use crate::dialect::lex::{self, Comments, Token};
use crate::judge::Obstacle;

/// Headers that a Visual Studio project has, or that only Windows has.
pub const HEADERS: [&str; 8] =
    ["stdafx.h", "StdAfx.h", "pch.h", "targetver.h", "tchar.h", "conio.h", "windows.h", "Windows.h"];
/// Macros that stand in for the functions. The `scanf_s` family is rewritten instead.
pub const STAND_INS: &str = include_str!("helpers/visual_studio.h");

pub struct Adapted {
    pub text: String,
    pub needs_stand_ins: bool,
    pub obstacles: Vec<(Obstacle, usize)>,
}

pub fn adapt(text: &str, needs_int_main: bool) -> Adapted {
    let tokens = lex::tokens(text, Comments::Slashes);
    let (mut splices, mut needs_stand_ins) = (Splices::default(), false);
    let mut obstacles: Vec<(Obstacle, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let rest = &tokens[index..];
        let function = || Obstacle::VisualStudioFunction(token.text.into());
        let obstacle = match token.text {
            "include" => included_header(text, rest).map(Obstacle::VisualStudioHeader),
            "system" if lex::starts_with(rest, "system (") && rest.get(2).is_some_and(|it| is_console_command(*it)) => {
                splices.replace(token.range(), "(void)sizeof");
                None
            }
            "main" | "_tmain" if lex::starts_with(&rest[1..], "(") && needs_int_main => {
                mend_main(&tokens, index, &mut splices)
            }
            name if !token.is_word() || is_defined_here(&tokens, name) => None,
            "scanf_s" | "sscanf_s" | "fscanf_s" => {
                drop_sizes(rest, &mut splices);
                Some(function())
            }
            name if has_stand_in(name) => {
                needs_stand_ins = true;
                Some(function())
            }
            _ => None,
        };
        if let Some(obstacle) = obstacle.filter(|new| obstacles.iter().all(|(known, _)| known != new)) {
            obstacles.push((obstacle, token.line));
        }
    }
    needs_stand_ins |= tokens.iter().any(|token| matches!(token.text, "_tmain" | "_TCHAR"));
    Adapted { text: splices.apply_keeping_lines(text), needs_stand_ins, obstacles }
}

fn has_stand_in(name: &str) -> bool {
    let mut defined = STAND_INS.lines().filter_map(|line| line.strip_prefix("#define ")?.split(['(', ' ']).next());
    is_special(name) && defined.any(|it| it == name)
}

fn is_special(name: &str) -> bool {
    name.starts_with('_') || name.ends_with("_s")
}

/// A learner may have made the code portable already, with `#define scanf_s scanf`.
fn is_defined_here(tokens: &[Token], name: &str) -> bool {
    is_special(name) && tokens.windows(2).any(|pair| pair[0].text == "define" && pair[1].text == name)
}

fn included_header(text: &str, tokens: &[Token]) -> Option<String> {
    let name = text[tokens.get(1)?.start..].get(1..)?.split(['"', '>', '\n']).next()?;
    HEADERS.contains(&name).then(|| name.into())
}

/// On Windows these print, where an online judge's shell only fails to find them.
fn is_console_command(literal: Token) -> bool {
    ["\"pause", "\"cls"].iter().any(|command| literal.text.to_ascii_lowercase().starts_with(command))
}

/// C++ wants `int main`. GCC alone lets the type be left out.
fn mend_main(tokens: &[Token], name: usize, splices: &mut Splices) -> Option<Obstacle> {
    let body = lex::closing(tokens, name + 1)? + 1;
    let end = lex::closing(tokens, body).filter(|_| tokens[body].text == "{")?;
    let before = tokens[name.checked_sub(1)?];
    if matches!(before.text, ";" | "}" | ">") {
        splices.insert(tokens[name].start, "int ");
    }
    if before.text != "void" {
        return None;
    }
    splices.replace(before.range(), "int");
    for index in (body..end).filter(|&index| lex::starts_with(&tokens[index..], "return ;")) {
        splices.insert(tokens[index].end(), " 0");
    }
    Some(Obstacle::VoidMain)
}

/// `scanf_s` takes a size after the buffer of each `%c`, `%s` and `%[`.
fn drop_sizes(call: &[Token], splices: &mut Splices) {
    splices.replace(call[0].range(), call[0].text.trim_end_matches("_s"));
    let Some(arguments) = lex::arguments(call, 1).filter(|_| call[1].text == "(") else { return };
    let format_index = usize::from(call[0].text != "scanf_s");
    let Some(format) = arguments.get(format_index) else { return };
    let is_text =
        |conversion: &str| conversion.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with(['c', 's', '[']);
    let conversions: Vec<bool> =
        format[0].text.split('%').skip(1).filter(|it| !it.starts_with('*')).map(is_text).collect();
    let mut next = format_index + 1;
    let mut sizes = arguments.len().saturating_sub(next + conversions.len());
    for is_text in conversions {
        next += 1;
        if is_text && sizes > 0 {
            splices.replace(lex::span(arguments[next - 1]).end..lex::span(arguments[next]).end, "");
            (next, sizes) = (next + 1, sizes - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drops_the_sizes_of_scanf_s_and_mends_main() {
        let adapted = adapt(
            "#include \"pch.h\"\nvoid main() {\nscanf_s(\"%d %9s %*d %c\", &n, a[i], sizeof(a[i]), &c, 1); return; }",
            true,
        );
        assert_eq!(
            adapted.text,
            "#include \"pch.h\"\nint main() {\nscanf(\"%d %9s %*d %c\", &n, a[i], &c); return 0; }"
        );
        assert_eq!(adapted.obstacles.iter().map(|(_, line)| *line).collect::<Vec<_>>(), [1, 2, 3]);
    }

    #[test]
    fn leaves_portable_code_alone() {
        let text = "#define scanf_s scanf\n// gets_s(a)\nint main() { int is_s; scanf_s(\"%s\", a); }";
        let adapted = adapt(text, true);
        assert!(adapted.text == text && adapted.obstacles.is_empty() && !adapted.needs_stand_ins);
    }
}
