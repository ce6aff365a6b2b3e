//! What the follower knows of a program's text, in any language. The log refers to it by number.

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub statements: Vec<Statement>,
    pub sites: Vec<Site>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub line: usize,
    pub role: Role,
    /// Tells one function from another.
    pub function: usize,
    /// The test or loop that it is directly under.
    pub parent: Option<usize>,
    /// It is the first statement of its parent's body, so each round of a loop starts with it.
    pub leads_body: bool,
    /// Names of variables and fields, in its own text and not in its body.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// It compares with the letter O, or has a name such as `hole` or `goal`.
    pub is_about_hole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Test,
    /// A counted loop goes over a range or a collection, so it always ends.
    Loop {
        is_counted: bool,
    },
    /// `break`, `continue`, `return` or an exit.
    Jump,
    Plain,
}

/// A place in the program that logs a value.
#[derive(Clone, Debug)]
pub struct Site {
    pub action: Action,
    pub line: usize,
    /// The queue's name, as written. Recursive functions of one shape share a name.
    pub container: String,
    /// How many puts into that queue come before it in its block.
    pub ordinal: usize,
    /// For each part of the value that is put, the names that it is made from.
    pub parts: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Put,
    Take,
    /// A recursive call, which both puts a position and takes it up.
    Call,
}

impl Outline {
    /// The statement, then the tests and loops round it from the inside out.
    pub fn lineage(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(statement), |&inner| self.statements[inner].parent)
    }

    /// The lines of the same function that set what this line reads. Steps, such as `x += dx`, come
    /// before plain settings, and near ones before far ones.
    pub fn lines_feeding(&self, line: usize) -> Vec<usize> {
        let Some(reader) = self.statements.iter().find(|statement| statement.line == line) else { return Vec::new() };
        let feeds = |it: &&Statement| {
            it.function == reader.function
                && it.line != line
                && it.writes.iter().any(|name| reader.reads.contains(name))
        };
        let mut feeding: Vec<&Statement> = self.statements.iter().filter(feeds).collect();
        feeding.sort_by_key(|it| (it.reads.len() <= 2, it.line.abs_diff(line)));
        feeding.into_iter().map(|it| it.line).collect()
    }

    /// The loop of which this statement starts a round.
    pub fn round_of(&self, statement: usize) -> Option<usize> {
        let Statement { parent, leads_body, .. } = self.statements[statement];
        parent.filter(|&parent| leads_body && matches!(self.statements[parent].role, Role::Loop { .. }))
    }
}
