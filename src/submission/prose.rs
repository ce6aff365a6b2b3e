//! The code in a post that has no fences: plain text, or a page as a learning system saves it.

use super::embedded::Snippet;

/// With one of these a line is code, whatever else it holds.
const FIRST_WORDS: [&str; 14] = [
    "import ", "from ", "def ", "class ", "package ", "public ", "using ", "#", "@", "//", "/*", "*/", "\"\"\"", "'''",
];
/// The elements after which a page starts a new line.
const BLOCKS: [&str; 6] = ["br", "/p", "/div", "/li", "/pre", "/tr"];
/// Those whose text the student did not type.
const UNTYPED: [&str; 4] = ["head", "h1", "style", "script"];

/// The stretches of lines between those that are prose.
pub fn in_plain_text(text: &str) -> Vec<Snippet> {
    let (mut blocks, mut open, mut closing) = (Vec::new(), None::<Snippet>, None);
    for (line, text) in (1..).zip(text.lines()) {
        if closing.is_none() && is_prose(text) {
            blocks.extend(open.take());
            continue;
        }
        closing = left_open(text, closing);
        if open.is_some() || !text.trim().is_empty() {
            open.get_or_insert_with(|| Snippet { tag: String::new(), code: String::new(), line })
                .code
                .extend([text, "\n"]);
        }
    }
    blocks.extend(open);
    blocks
}

/// What ends the comment or the long string that is still open after a line.
fn left_open(mut line: &str, mut closing: Option<&'static str>) -> Option<&'static str> {
    const PAIRS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
    loop {
        if let Some(end) = closing {
            let Some((_, rest)) = line.split_once(end) else { return closing };
            line = rest;
        }
        let (at, start, end) = PAIRS.iter().filter_map(|&(start, end)| Some((line.find(start)?, start, end))).min()?;
        (line, closing) = (&line[at + start.len()..], Some(end));
    }
}

fn is_prose(line: &str) -> bool {
    if line.is_empty() || line.starts_with(char::is_whitespace) || FIRST_WORDS.iter().any(|it| line.starts_with(it)) {
        return false;
    }
    let before_a_comment = line.split("//").next().and_then(|it| it.split(" #").next()).unwrap_or(line).trim_end();
    let unquoted: String = before_a_comment.split(['"', '\'']).step_by(2).collect();
    let has_syntax = unquoted.contains(['=', '(', ')', '{', '}', ';', ']'])
        || matches!(
            unquoted.split(' ').next(),
            Some(
                "public:"
                    | "private:"
                    | "protected:"
                    | "default:"
                    | "case"
                    | "if"
                    | "for"
                    | "while"
                    | "with"
                    | "else:"
                    | "try:"
                    | "except"
                    | "except:"
                    | "elif"
                    | "finally:"
            )
        );
    let ends_like_code = unquoted.ends_with([';', '{', '}', ':']);
    let is_word = |word: &&str| word.trim_end_matches([',', '.']).chars().all(char::is_alphabetic) && !word.is_empty();
    // A list of typed parameters is a run of words too.
    let unbracketed = match (unquoted.split_once('('), unquoted.rsplit_once(')')) {
        (Some((before, _)), Some((_, after))) => [before, after].concat(),
        _ => unquoted.clone(),
    };
    let words: Vec<&str> = unbracketed.split(' ').collect();
    let is_a_sentence = unquoted.ends_with(['.', '?', '!'])
        || !unquoted.is_ascii() && !unquoted.contains('=')
        || words
            .windows(4)
            .any(|four| four.iter().all(is_word) && !four.iter().any(|it| ["if", "for", "in", "not"].contains(it)));
    !has_syntax || is_a_sentence && !ends_like_code
}

/// What was typed into a page.
pub fn of_html(page: &str) -> String {
    let (mut text, mut hidden_until, mut is_preformatted) = (String::new(), None, false);
    // An editor that writes paragraphs breaks its own lines between them.
    let has_markup = page.contains("<p") || page.contains("<br");
    for piece in format!(">{page}").split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/').to_lowercase();
        if hidden_until.as_ref() == Some(&name) {
            hidden_until = None;
        } else if hidden_until.is_none() && UNTYPED.contains(&&*name) {
            hidden_until = Some(format!("/{name}"));
        }
        is_preformatted = (is_preformatted || name == "pre") && name != "/pre";
        if hidden_until.is_none() {
            text.extend(BLOCKS.contains(&&*name).then_some('\n'));
            let is_layout = has_markup && !is_preformatted && after.contains('\n') && after.trim().is_empty();
            text += &html_escape::decode_html_entities(if is_layout { "" } else { after }).replace('\u{A0}', " ");
        }
    }
    text.trim().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_program_of_ours_is_found_whole_amid_prose() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners");
        let programs = walkdir::WalkDir::new(folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
        for path in programs.filter(|it| {
            it.extension().is_some_and(|it| ["py", "cpp", "c", "java", "js"].iter().any(|known| it == *known))
        }) {
            let Ok(program) = std::fs::read_to_string(&path) else { continue };
            let post = format!(
                "구슬 탈출 2 (BFS)\nI tried it (twice), and this is what I have now\n코드\n{program}\n결과\n5 5\nWhy is f(x) = 3?\n"
            );
            let blocks = in_plain_text(&post);
            assert!(
                matches!(&blocks[..], [only] if only.code.trim() == program.trim().replace('\r', "")),
                "{}: {blocks:?}",
                path.display()
            );
        }
    }

    #[test]
    fn a_page_gives_what_was_typed() {
        let page = "<html><head><title>T</title></head>\n<h1>Task: Kim</h1>\n<div>\n  <p>if a &lt; b:</p>\n\
            <p>&nbsp; &nbsp; <span>f()</span><br />g()</p>\n</div></html>";
        assert_eq!(of_html(page), "if a < b:\n    f()\ng()\n");
    }
}
