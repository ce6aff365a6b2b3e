//! The code in a Markdown post or a Jupyter notebook.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde_json::Value;

use crate::dialect::line_of;

/// A block of code, or a notebook's cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    /// The language that its author gave, in lower case. It may be empty.
    pub tag: String,
    pub code: String,
    /// The line of the file on which the code starts. A notebook's cells count as if joined.
    pub line: usize,
}

pub fn in_markdown(text: &str) -> Vec<Snippet> {
    let (mut blocks, mut open) = (Vec::new(), None::<Snippet>);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let tag = match &kind {
                    CodeBlockKind::Fenced(info) => info.split([' ', ',', ':', '{']).next().unwrap_or_default(),
                    CodeBlockKind::Indented => "",
                };
                let line = line_of(text, range.start) + usize::from(kind.is_fenced());
                open = Some(Snippet { tag: tag.to_lowercase(), code: String::new(), line });
            }
            (Event::Text(code), Some(block)) => block.code += &code,
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

pub fn in_notebook(text: &str) -> Result<Vec<Snippet>, serde_json::Error> {
    #[derive(serde::Deserialize)]
    struct Notebook {
        cells: Vec<Cell>,
        #[serde(default)]
        metadata: Value,
    }
    #[derive(serde::Deserialize)]
    struct Cell {
        cell_type: String,
        source: Value,
    }
    let notebook: Notebook = serde_json::from_str(text)?;
    let tag = notebook.metadata["kernelspec"]["language"].as_str().unwrap_or("python").to_lowercase();
    let (mut blocks, mut line) = (Vec::new(), 1);
    for cell in notebook.cells.iter().filter(|cell| cell.cell_type == "code") {
        let pieces = cell.source.as_array().map_or(std::slice::from_ref(&cell.source), Vec::as_slice);
        let source: String = pieces.iter().filter_map(Value::as_str).collect();
        // Magics and shell commands are the notebook's, not the program's.
        let code: String =
            source.lines().flat_map(|line| [if line.starts_with(['%', '!']) { "" } else { line }, "\n"]).collect();
        let lines = code.lines().count();
        blocks.push(Snippet { tag: tag.clone(), code, line });
        line += lines;
    }
    Ok(blocks)
}

/// The blocks as one text, each on the lines that it has in the file.
pub fn joined<'a>(blocks: impl IntoIterator<Item = &'a Snippet>) -> String {
    let mut text = String::new();
    for block in blocks {
        text += &"\n".repeat(block.line.saturating_sub(line_of(&text, text.len())));
        text += &block.code;
    }
    text
}

/// Whether a block defines, at its top level, a name that the program uses and does not define.
pub fn supplies(block: &Snippet, program: &str) -> bool {
    let used: Vec<&str> = program.split(|it| !is_in_name(it)).collect();
    let own: Vec<&str> = defined_names(program).collect();
    defined_names(&block.code).any(|name| used.contains(&name) && !own.contains(&name))
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn defined_names(code: &str) -> impl Iterator<Item = &str> {
    let names = code.lines().filter(|line| line.starts_with(is_in_name)).flat_map(|line| {
        let declared =
            ["def ", "class ", "function ", "const ", "let "].iter().find_map(|word| line.strip_prefix(word));
        let imported = line.split_once("import ").map(|(_, names)| names);
        let assigned = line.split_once('=').map(|(names, _)| names).filter(|names| !names.contains(['(', '[']));
        let names = declared.and_then(|rest| rest.split(['(', ':', '=']).next()).or(imported).or(assigned);
        names.unwrap_or_default().split(',').map(str::trim)
    });
    names.filter(|name| !name.is_empty())
}
