//! Which tokens of a program are the same name, and which names the program itself defines.

use std::collections::{HashMap, HashSet};

use super::lex::Token;
use super::{Kind, Node, Outline, Role};

/// Where an outermost function starts. There is none for the code outside all functions.
pub type Scope = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol<'a> {
    pub text: &'a str,
    /// There is none unless only that function knows it.
    pub scope: Scope,
}

pub struct Names<'a> {
    /// Of each word, by where it starts. A member of the library's has none.
    symbols: HashMap<usize, Symbol<'a>>,
    /// Where each symbol is used, other than as a member.
    pub scopes: HashMap<Symbol<'a>, HashSet<Scope>>,
    defined: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    /// `tokens` are those of the outline's text.
    pub fn of(outline: &Outline<'a>, tokens: &[Token<'a>]) -> Self {
        let functions: Vec<_> = outline
            .all(Kind::Function)
            .filter(|it| it.ancestors().all(|it| it.kind() != Kind::Function))
            .map(Node::range)
            .collect();
        let scope_at = |offset: usize| {
            let function = functions[..functions.partition_point(|it| it.start <= offset)].last();
            function.filter(|it| offset < it.end).map(|it| it.start)
        };
        let text_of = |name: Node| &outline.text[name.range()];
        let function_names: HashSet<&str> =
            outline.all(Kind::Function).filter_map(Node::function_name).map(text_of).collect();
        let classes = tokens.windows(2).filter(|it| matches!(it[0].text, "class" | "struct")).map(|it| it[1].text);
        let definitions: Vec<Node> = outline.all(Kind::Name).filter(|&it| is_being_defined(it)).collect();
        let locals: HashSet<Symbol> =
            definitions.iter().map(|&it| Symbol { text: text_of(it), scope: scope_at(it.range().start) }).collect();
        let defined: HashSet<&str> =
            locals.iter().map(|it| it.text).chain(classes).chain(function_names.iter().copied()).collect();

        // Each word, and its symbol if it is no member.
        let mut words = Vec::new();
        for (place, &token) in tokens.iter().enumerate().filter(|(_, it)| it.is_word()) {
            let is_member = place > 0 && matches!(tokens[place - 1].text, "." | "->");
            let is_called = tokens.get(place + 1).is_some_and(|it| it.text == "(");
            let candidates = if is_called { &function_names } else { &defined };
            if !is_member {
                words.push((token, Some(Symbol { text: token.text, scope: scope_at(token.start) })));
            } else if candidates.contains(token.text) {
                words.push((token, None));
            }
        }
        let is_local = |it: &Symbol| it.scope.is_some() && locals.contains(it) && !function_names.contains(it.text);
        let shared: HashSet<&str> =
            words.iter().filter(|(_, it)| !it.as_ref().is_some_and(is_local)).map(|(it, _)| it.text).collect();

        let (mut symbols, mut scopes) = (HashMap::new(), HashMap::<_, HashSet<_>>::new());
        for (token, own) in words {
            let symbol = own.filter(|it| !shared.contains(it.text)).unwrap_or(Symbol { text: token.text, scope: None });
            symbols.insert(token.start, symbol);
            scopes.entry(symbol).or_default().extend(own.map(|it| it.scope));
        }
        Self { symbols, scopes, defined }
    }

    pub fn defines(&self, text: &str) -> bool {
        self.defined.contains(text)
    }

    /// The symbol of a token, if the program chose that name.
    pub fn own(&self, token: Token) -> Option<Symbol<'a>> {
        self.symbols.get(&token.start).copied().filter(|it| self.defines(it.text))
    }

    /// The words that it uses and does not define: keywords, the library's names, and mistakes.
    pub fn undefined(&self) -> impl Iterator<Item = &'a str> {
        self.scopes.keys().map(|it| it.text).filter(|it| !self.defines(it))
    }
}

/// Whether a name is a parameter, is declared, or is assigned as a whole.
fn is_being_defined(name: Node) -> bool {
    let mut node = name.whole();
    while let Some(parent) = node.parent() {
        let is_first =
            || parent.children().find(|it| it.role() != Role::Type && it.kind() != Kind::Opaque) == Some(node);
        match parent.kind() {
            _ if node.role() == Role::Parameters || parent.role() == Role::Parameters => return true,
            Kind::Declarator if node.role() == Role::Target || is_first() => node = parent,
            Kind::List => node = parent,
            _ => break,
        }
    }
    node.role() == Role::Target
}
