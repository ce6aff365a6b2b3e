//! Puts the probes into a copy, in the same way for every language.

use std::collections::HashMap;

use super::places::{self, Access, Link, is_element_read};
use super::scopes::{self, Meaning, Scopes, declared_by, has_frame, names_in};
use super::{Entry, Event, Instrumented, Listing, Part, Place, Probe, Recorder, Statement};
use crate::dialect::insertions::Insertions;
use crate::dialect::{Kind, Node, Outline, Role, lex};

/// Calls that change nothing, after which the helper need not look at the variables.
const PURE: &str = "range len abs min max int str tuple ord chr empty isEmpty size length front charAt has contains";
const READING: &str = "input readline readlines read readLine next nextInt nextLine scanf scanf_s gets fgets getchar \
    getline cin readFileSync";
/// An exit is marked as a print is, since a mark has the helper write out what it holds.
const PRINTING: &str = "print pprint println printf printf_s write flush close log table puts putchar cout exit _exit";

struct Instrumenter<'o> {
    recorder: &'static dyn Recorder,
    insertions: Insertions<'o>,
    scopes: Scopes<'o>,
    probes: Vec<Probe>,
    statements: Vec<Statement>,
    /// Of `statements`, by the ids of their nodes.
    numbers: HashMap<usize, usize>,
}

impl<'o> Outline<'o> {
    pub fn instrumented(&'o self) -> Instrumented {
        let recorder = self.dialect.recorder();
        let mut insertions = Insertions::new(self);
        self.dialect.loosen(&mut insertions);
        recorder.add_helper(&mut insertions);
        let (scopes, numbers) = (Scopes::of(self, recorder), HashMap::new());
        let mut copy =
            Instrumenter { recorder, insertions, scopes, probes: Vec::new(), statements: Vec::new(), numbers };
        // Outer nodes come first, since of two wrappings of the same text the earlier goes outside.
        for node in self.root().descendants() {
            if std::iter::once(node).chain(node.ancestors()).all(|it| !recorder.is_left_alone(it)) {
                copy.visit(node);
            }
        }
        let Instrumenter { insertions, scopes: Scopes { functions, variables, .. }, probes, statements, .. } = copy;
        Instrumented { text: insertions.whole(), probes, listing: Listing { statements, functions, variables } }
    }
}

/// Whether a statement's own text has one of these words as a name.
fn names_one_of(statement: Node, words: &str) -> bool {
    let is_listed = |name: &str| words.split_whitespace().any(|word| Some(word) == name.rsplit("::").next());
    let is_used = |it: &Node| !it.is_variable() || matches!(it.text(), "cin" | "cout");
    statement.own_nodes().into_iter().filter(is_used).any(|it| is_listed(it.text()))
}

/// The outline does not count these as statements, but a program may end at one.
fn is_a_step(node: Node) -> bool {
    let may_fail = || matches!(node.text().split(' ').next(), Some("import" | "from" | "raise" | "assert" | "throw"));
    let is_in_a_block = || node.parent().is_some_and(|it| it.kind() == Kind::Block) && node.indent().is_some();
    node.is_statement() || node.kind() == Kind::Other && may_fail() && is_in_a_block()
}

fn is_literal(value: Node) -> bool {
    matches!(value.kind(), Kind::Number | Kind::Boolean | Kind::Text) || value.integer().is_some()
}

impl<'o> Instrumenter<'o> {
    fn visit(&mut self, node: Node<'o>) {
        match node.kind() {
            _ if is_a_step(node) => self.record_statement(node),
            Kind::Function if has_frame(node) => self.record_function(node),
            Kind::Declaration if node.function().is_none() && node.statement().is_none() => self.record_global(node),
            Kind::Assignment | Kind::Increment => self.record_write(node),
            Kind::Index | Kind::Member if is_element_read(node) => self.record_read(node),
            Kind::Call if places::letter_of(node).is_some() => self.record_read(node),
            _ => {}
        }
    }

    /// `node` is the statement, or is in it.
    fn probe(&mut self, node: Node<'o>, event: Event) -> usize {
        let is_global = |it: &Node| matches!(it.kind(), Kind::Declaration | Kind::Simple) && it.function().is_none();
        let is_whole = |it: &Node| is_a_step(*it) || has_frame(*it) || is_global(it) && it.statement().is_none();
        let whole = std::iter::once(node).chain(node.ancestors()).find(is_whole).unwrap_or(node);
        let statement = *self.numbers.entry(whole.id()).or_insert_with(|| {
            let (is_heading, nodes) = (whole.kind() == Kind::Function, whole.own_nodes());
            let calls = || nodes.iter().filter(|it| it.kind() == Kind::Call);
            self.statements.push(Statement {
                line: whole.part(Role::Target).filter(|_| is_heading).unwrap_or(whole).line(),
                offset: whole.range().start,
                function: self.scopes.function_of(whole),
                nesting: if is_heading { 0 } else { 1 + whole.governors().count() },
                number: whole.number(),
                kind: whole.kind(),
                reads_input: names_one_of(whole, READING),
                is_jump: whole.is_jump(),
                reads: if is_heading { Vec::new() } else { places::read_by(whole, &self.scopes) },
                puts: calls().any(|it| it.is_put()),
                collection: calls().find(|it| it.is_put()).and_then(|put| places::collection_of(*put, &self.scopes)),
                takes: calls().any(|it| it.is_take()),
                calls: calls().filter_map(|it| self.scopes.function_of(it.called()?)).collect(),
            });
            self.statements.len() - 1
        });
        self.probes.push(Probe { statement, event });
        self.probes.len() - 1
    }

    fn may_change_an_object(&self, statement: Node<'o>) -> bool {
        let is_plain =
            |name: Node<'o>| name.kind() == Kind::Name && !matches!(self.scopes.meaning(name), Meaning::Field(_));
        let changes = |node: Node<'o>| match (node.call(), node.target()) {
            (Some(call), _) => PURE.split(' ').all(|name| name != call.name.text()),
            (_, Some(_)) if matches!(node.kind(), Kind::Binding | Kind::Each) => false,
            // `+=` extends a Python list in place.
            (_, Some(target)) => {
                let may_extend =
                    node.has_operator(&["+=", "|=", "*="]) && node.part(Role::Value).is_some_and(|it| !is_literal(it));
                self.recorder.has_references() || may_extend || !scopes::targets(target).into_iter().all(is_plain)
            }
            _ => node.has_operator(&[">>", "delete"]),
        };
        statement.text().starts_with("del ") || statement.own_nodes().into_iter().any(changes)
    }

    /// The call that starts a step.
    fn at(&mut self, statement: Node<'o>, event: Event) -> String {
        let words = statement.outline().dialect.words();
        let may_change = if self.may_change_an_object(statement) { words.truth } else { words.falsehood };
        format!("{}at({}, {may_change})", self.recorder.helper(), self.probe(statement, event))
    }

    /// The calls that report what these variables hold.
    fn keep(&mut self, names: Vec<Node<'o>>) -> Vec<String> {
        let mut calls = Vec::new();
        for name in names {
            if let Meaning::Variable(variable, _) = self.scopes.meaning(name) {
                let place = Place {
                    variable: Some(variable),
                    name: self.scopes.variables[variable].name.clone(),
                    path: Vec::new(),
                };
                let probe = self.probe(name, Event::Write(place));
                calls.extend(self.recorder.keep(probe, variable, name));
            }
        }
        calls
    }

    fn before(&mut self, statement: Node, call: &str) {
        statement.outline().dialect.call_before(&mut self.insertions, statement, call);
    }

    fn after(&mut self, statement: Node, calls: &[String]) {
        if !calls.is_empty() {
            self.insertions.around(
                statement,
                "",
                format!("; {}{}", calls.join("; "), statement.outline().dialect.words().end),
            );
        }
    }

    /// `variable` is what the value is given to as a whole.
    fn pass_on(&mut self, function: &str, probe: usize, variable: Option<usize>, value: Node) {
        let variable = variable.map_or_else(|| "-1".into(), |it| it.to_string());
        // A keyword may stand right before it, as in `return(x)`, but a Python statement must keep its indent.
        let space = if value.outline().text[..value.range().start].ends_with(lex::is_in_word) { " " } else { "" };
        self.insertions.around(
            value,
            format!("{space}{}{function}({probe}, {variable}, (", self.recorder.helper()),
            "))",
        );
    }

    fn record_function(&mut self, function: Node<'o>) {
        let (Some(number), Some(body)) = (self.scopes.function_of(function), function.part(Role::Body)) else { return };
        let probe = self.probe(function, Event::Call);
        self.probe(function, Event::Leave);
        let mut parameters = self.keep(scopes::parameters(function));
        if let Some(variable) = self.scopes.object_at(function).filter(|_| self.recorder.has_this(function)) {
            let place = Place { variable: Some(variable), name: "this".into(), path: Vec::new() };
            let probe = self.probe(function, Event::Write(place));
            parameters.push(self.recorder.keep_this(probe, variable));
        }
        let variables = self.scopes.functions[number].variables.clone();
        self.recorder
            .record_calls(&mut self.insertions, &Entry { function, body, number, probe, variables, parameters });
    }

    fn record_global(&mut self, declaration: Node<'o>) {
        let mut calls = self.keep(declared_by(declaration));
        if !calls.is_empty() {
            calls.insert(0, self.at(declaration, Event::Start));
            self.recorder.after_global(&mut self.insertions, declaration, &calls);
        }
    }

    fn record_statement(&mut self, statement: Node<'o>) {
        // A variable of a pattern would lose its scope inside a call.
        let condition = statement.condition().filter(|it| !it.text().contains("instanceof"));
        let start = self.at(statement, Event::Start);
        if let Some(condition) = condition.filter(|_| statement.kind().is_test()) {
            return self.record_test(condition, &[start]);
        } else if statement.kind() != Kind::ElseIf {
            self.before(statement, &start);
        }
        if statement.kind().is_loop() {
            return self.record_rounds(statement, condition);
        }
        let is_simple = statement.kind() == Kind::Simple;
        let prompts = |call: Node| call.call().is_some_and(|it| it.name.text() == "input" && !it.arguments.is_empty());
        let prints = names_one_of(statement, PRINTING) || statement.own_nodes().into_iter().any(prompts);
        if (is_simple || statement.kind() == Kind::Return) && prints {
            let [starts, ends] = [Event::PrintStarts, Event::PrintEnds].map(|event| self.probe(statement, event));
            self.before(statement, &self.recorder.mark(starts, statement));
            self.after(statement, &Vec::from_iter(is_simple.then(|| self.recorder.mark(ends, statement))));
        }
        match (statement.kind(), statement.children().next()) {
            (Kind::Declaration, _) => {
                let calls = self.keep(declared_by(statement));
                self.after(statement, &calls);
            }
            (Kind::Return, Some(value)) => self.record_return(statement, value),
            _ => {}
        }
    }

    fn record_test(&mut self, condition: Node<'o>, first: &[String]) {
        let and = format!(" {} ", condition.outline().dialect.words().and);
        let test = format!(" {}test({}, ", self.recorder.helper(), self.probe(condition, Event::Test));
        self.insertions.around(condition.unbracketed(), format!("{test}{}{and}(", first.join(&and)), "))");
    }

    fn record_rounds(&mut self, statement: Node<'o>, condition: Option<Node<'o>>) {
        let round = self.at(statement, Event::Round);
        if let Some(update) = statement.part(Role::Update) {
            self.insertions.around(update, format!("{round}, "), "");
        }
        let counters = statement.children().filter(|it| it.kind() == Kind::Declaration && !it.is_statement());
        let names = counters.flat_map(declared_by).chain(statement.target().into_iter().flat_map(names_in)).collect();
        let calls = [vec![round], self.keep(names)].concat();
        if let Some(condition) = condition {
            self.record_test(condition, &calls);
        } else if let Some(body) = statement.part(Role::Body) {
            self.recorder.before_body(&mut self.insertions, body, &calls);
        }
    }

    fn record_return(&mut self, statement: Node<'o>, value: Node<'o>) {
        let probe = self.probe(statement, Event::Return);
        if is_literal(value) {
            // Only a constant converts by itself to a narrower type, or to a pointer.
            self.before(statement, &format!("{}pass_on({probe}, -1, {})", self.recorder.helper(), value.text()));
        } else if self.recorder.can_pass_on(value, None) {
            self.pass_on("pass_on", probe, None, value);
        }
    }

    fn place(&mut self, access: Access<'o>) -> Place {
        let mut path = Vec::new();
        for link in access.links {
            path.push(match link {
                Link::Field(name) => Part::Field(name.into()),
                Link::Index(index) if let Some(number) = index.integer() => Part::Constant(number),
                Link::Index(index) => {
                    let probe = self.probe(index, Event::Index);
                    self.pass_on("pass_on", probe, None, index);
                    Part::Index(probe)
                }
            });
        }
        Place { variable: access.variable, name: access.name.into(), path }
    }

    fn record_read(&mut self, element: Node<'o>) {
        // A function without statements may be called from anywhere, and has no step to show its reads on.
        let is_in_a_step = element.statement().is_some_and(|it| it.function() == element.function());
        let access = Access::of(element, &self.scopes).filter(|it| self.recorder.can_pass_on(element, it.declaration));
        if let Some(access) = access.filter(|_| is_in_a_step) {
            let place = self.place(access);
            let probe = self.probe(element, Event::Read(place));
            self.pass_on("pass_on", probe, None, element);
        }
    }

    fn record_write(&mut self, write: Node<'o>) {
        let has_value = write.kind() == Kind::Increment || write.part(Role::Value).is_some();
        let Some(pattern) = write.target().filter(|_| has_value) else { return };
        let is_statement = write.outline().dialect.words().end.is_empty();
        let is_pattern = scopes::targets(pattern) != [pattern];
        if is_statement || is_pattern {
            return self.record_unpacking(write, pattern, is_statement);
        }
        let Some(access) = Access::of(pattern, &self.scopes) else { return };
        let variable = access.variable.filter(|_| access.links.is_empty());
        let place = self.place(access);
        let function = match write.children().last().filter(|it| it.kind() == Kind::Operator).map(Node::text) {
            Some("++") => "up",
            Some("--") => "down",
            _ => "pass_on",
        };
        let probe = self.probe(write, Event::Write(place));
        self.pass_on(function, probe, variable, write);
    }

    /// An assignment that has no one value to pass on.
    fn record_unpacking(&mut self, write: Node<'o>, pattern: Node<'o>, is_statement: bool) {
        if !write.outline().dialect.is_script() {
            return;
        }
        let calls = self.keep(names_in(pattern));
        let Some(statement) = write.statement().filter(|_| is_statement) else {
            return self.insertions.around(
                write,
                format!("{}first(", self.recorder.helper()),
                format!(", {})", calls.join(", ")),
            );
        };
        self.after(statement, &calls);
        for target in scopes::targets(pattern).into_iter().filter(|it| it.kind() != Kind::Name) {
            if let Some(access) = Access::of(target, &self.scopes) {
                let place = self.place(access);
                let probe = self.probe(write, Event::Write(place));
                self.recorder.record_store(&mut self.insertions, probe, target);
            }
        }
    }
}
