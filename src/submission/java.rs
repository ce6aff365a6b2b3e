//! What a Java file declares: its package, its classes, and the one to run.

use crate::dialect::lex::{self, Comments, Token};
use crate::judge::Obstacle;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Classes {
    /// With the line that declares it.
    pub package: Option<(String, usize)>,
    /// The class that the file must be named after.
    pub public_class: String,
    /// With the classes round it, as `java` wants it, and its line.
    pub main_class: (String, usize),
}

impl Classes {
    pub fn of(text: &str) -> Self {
        let tokens = lex::tokens(text, Comments::Slashes);
        let mut classes = Self { public_class: "Main".into(), ..Self::default() };
        let mut mains: Vec<(String, usize)> = Vec::new();
        // For each open brace, the class that it opens, if any.
        let mut scopes: Vec<Option<Token>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (index, token) in tokens.iter().enumerate() {
            let rest = &tokens[index..];
            if let Some(name) = declared_class(rest) {
                declared = Some(name);
                if std::mem::take(&mut is_public) && scopes.is_empty() {
                    classes.public_class = name.text.into();
                }
            }
            match token.text {
                "package" if classes.package.is_none() => {
                    let name = rest[1..].iter().map(|it| it.text).take_while(|&it| it != ";").collect();
                    classes.package = Some((name, token.line));
                }
                "public" => is_public = scopes.is_empty(),
                "{" => scopes.push(declared.take()),
                "}" => _ = scopes.pop(),
                "void" if lex::starts_with(rest, "void main (") => {
                    let around: Vec<&Token> = scopes.iter().flatten().collect();
                    let name = around.iter().map(|class| class.text).collect::<Vec<_>>().join("$");
                    mains.extend(around.last().map(|class| (name, class.line)));
                }
                _ => {}
            }
        }
        let likeliest = mains.into_iter().min_by_key(|(name, _)| (name != "Main", *name != classes.public_class));
        classes.main_class = likeliest.unwrap_or_else(|| (classes.public_class.clone(), 1));
        classes
    }

    /// The name that `java` takes.
    /// What an online judge would refuse in them.
    pub fn obstacles(&self) -> Vec<(Obstacle, usize)> {
        let (class, line) = &self.main_class;
        let package = self.package.as_ref().map(|(_, line)| (Obstacle::Package, *line));
        package.into_iter().chain((class != "Main").then(|| (Obstacle::ClassName(class.clone()), *line))).collect()
    }

    pub fn qualified_main(&self) -> String {
        let (name, _) = &self.main_class;
        self.package.as_ref().map_or_else(|| name.clone(), |(package, _)| format!("{package}.{name}"))
    }
}

/// The name of the class whose declaration the tokens start with.
fn declared_class<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let [keyword, name, next, ..] = tokens else { return None };
    let declares = match keyword.text {
        "class" | "interface" | "enum" => true,
        "record" => matches!(next.text, "(" | "<"),
        _ => false,
    };
    (declares && name.is_word()).then_some(*name)
}

/// One top-level class of another file, with that file's imports from the standard library and
/// nothing else of it.
pub fn class_alone(text: &str, class: &str) -> Option<String> {
    let tokens = lex::tokens(text, Comments::Slashes);
    let (mut imports, mut start, mut index) = (String::new(), 0, 0);
    while index < tokens.len() {
        let ends_declaration = matches!(tokens[index].text, ";" | "{");
        if tokens[index].text == "{" {
            let end = lex::closing(&tokens, index)?;
            let mut names = (start..index).filter_map(|at| declared_class(&tokens[at..]));
            if names.next().is_some_and(|name| name.text == class) {
                let span = lex::span(&tokens[start..=end]);
                return Some(imports + &"\n".repeat(tokens[start].line - 1) + &text[span]);
            }
            index = end;
        } else if ends_declaration
            && ["import java", "import static java"].iter().any(|it| lex::starts_with(&tokens[start..], it))
        {
            imports += &text[lex::span(&tokens[start..=index])];
        }
        index += 1;
        if ends_declaration {
            start = index;
        }
    }
    None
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
            let classes = Classes::of(text);
            assert_eq!((&*classes.public_class, &*classes.qualified_main()), (public_class, main_class));
        }
    }

    #[test]
    fn takes_one_class_from_another_solution() {
        let other =
            "package p;\nimport java.util.*; import q.Gone;\npublic class Main { broken }\nclass State { int x; }";
        assert_eq!(class_alone(other, "State").unwrap(), "import java.util.*;\n\n\nclass State { int x; }");
        assert_eq!(class_alone(other, "Point"), None);
    }
}
