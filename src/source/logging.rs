//! Rewrites a program to log the statements that it runs, what it puts into and takes from queues,
//! and its recursive calls.

use std::collections::{BTreeSet, HashMap};

use tree_sitter::Node;

use super::syntax::{self, Dialect, Shape, Syntax, ancestors, descendants, line, parts};
use super::weave::Weaver;
use super::{recursion, roles};
use crate::judge::follow::{Action, Outline, Site};

const PUTS: &str = "append appendleft put put_nowait add addLast addFirst offer offerLast offerFirst push push_back \
    push_front emplace emplace_back emplace_front pb eb enqueue enQueue heappush insert";
const TAKES: &str = "pop popleft pop_front get get_nowait front top back poll pollFirst pollLast remove removeFirst \
    removeLast peek peekFirst getFirst element dequeue deQueue heappop";

struct Logger<'s, 'a> {
    syntax: &'s Syntax<'a>,
    weaver: Weaver<'s, 'a>,
    sites: Vec<Site>,
    /// For each block and queue, how many puts there have been.
    puts: HashMap<(usize, String), usize>,
    /// The variables that are stepped by hand, as the ends of a queue in an array are.
    cursors: BTreeSet<&'a str>,
}

pub fn logged(syntax: &Syntax) -> (String, Outline) {
    let statements = syntax.statements();
    let mut logger = Logger {
        syntax,
        weaver: Weaver::new(syntax),
        sites: Vec::new(),
        puts: HashMap::new(),
        cursors: cursors(syntax),
    };
    for function in recursion::recursive_functions(syntax) {
        logger.log_calls(function);
    }
    for (number, &statement) in statements.iter().enumerate() {
        logger.log_loop_variable(statement);
        logger.weaver.before(statement, &format!("{}({number})", logger.weaver.helper("at")));
        for node in syntax.own_nodes(statement) {
            logger.log_queue_call(statement, node);
            logger.log_array_read(node);
        }
        logger.log_array_stores(statement);
    }
    if syntax.dialect == Dialect::Cpp {
        logger.open_structures();
    }
    (logger.weaver.finish(), Outline { statements: roles::describe(syntax, &statements), sites: logger.sites })
}

fn cursors<'a>(syntax: &Syntax<'a>) -> BTreeSet<&'a str> {
    let is_step = |node: &Node| {
        let text = syntax.text_of(*node).replace(' ', "");
        node.kind() == "update_expression" || text.ends_with("+=1") || text.contains("+1)%") || text.ends_with("+1")
    };
    let steps = descendants(syntax.root()).into_iter().filter(|&node| syntax::target(node).is_some()).filter(is_step);
    steps.filter_map(syntax::target).map(|target| syntax.text_of(target)).collect()
}

impl Logger<'_, '_> {
    fn site(&mut self, action: Action, node: Node, container: &str, values: &[Node]) -> usize {
        let mut ordinal = 0;
        if action == Action::Put {
            let block = ancestors(node).find(|&it| syntax::is_block(it)).map_or(0, |block| block.id());
            let count = self.puts.entry((block, container.into())).or_default();
            (ordinal, *count) = (*count, *count + 1);
        }
        let parts = values.iter().map(|&value| self.syntax.names(&descendants(value))).collect();
        self.sites.push(Site { action, line: line(node), container: container.into(), ordinal, parts });
        self.sites.len() - 1
    }

    /// Logs a value and passes it on.
    fn pass(&mut self, site: usize, value: Node) {
        self.weaver.wrap(value.byte_range(), format!("{}({site}, ", self.weaver.helper("pass_on")), ")");
    }

    fn log_queue_call(&mut self, statement: Node, node: Node) {
        let syntax = self.syntax;
        let Some(call) = syntax.call(node) else { return };
        let is_among = |names: &str| names.split_whitespace().any(|name| name == call.name);
        let is_value_used = node.parent().is_some_and(|it| it != statement && it.kind() != "comma_expression");
        let is_value_used = is_value_used || syntax.shape(statement) != Some(Shape::Expression);
        let container = call.receiver.map_or(call.name, |receiver| syntax.text_of(receiver));
        if is_among(TAKES) && is_value_used && node.parent().is_none_or(|it| !it.kind().ends_with("for_statement")) {
            let site = self.site(Action::Take, node, container, &[]);
            self.pass(site, node);
        } else if let Some(&value) = call.arguments.last().filter(|_| is_among(PUTS)) {
            let mut values = if call.name.starts_with("emplace") { call.arguments.clone() } else { vec![value] };
            if let [only] = values[..] {
                values = only
                    .child_by_field_name("arguments")
                    .map(parts)
                    .or_else(|| is_tuple(only).then(|| parts(only)))
                    .unwrap_or(values);
            }
            match (syntax.dialect, call.receiver) {
                // A braced list has no type to log it by, so it is read back from the queue.
                (Dialect::Cpp, Some(_)) if !is_value_used && call.name != "insert" => {
                    let site = self.site(Action::Put, node, container, &values);
                    let end = if call.name.ends_with("front") { "first" } else { "last" };
                    self.weaver.wrap(node.byte_range(), "(", format!(", marbles::put_{end}({site}, {container}))"));
                }
                (Dialect::Cpp, _) => {}
                (Dialect::Java | Dialect::Python, _)
                    if matches!(value.kind(), "keyword_argument" | "list_splat" | "null_literal") => {}
                (Dialect::Java | Dialect::Python, _) => {
                    let site = self.site(Action::Put, node, container, &values);
                    self.pass(site, value);
                }
            }
        }
    }

    /// The array and the index of `queue[cursor]`, where the array is not itself an element.
    fn queue_element<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
        let (array, index) = syntax::subscript(node)?;
        let inner = self.syntax.text_of(index).split('%').next()?.trim().trim_matches(['+', '-', '(', ')']);
        let is_front = self.syntax.is_python() && inner == "0";
        (syntax::subscript(array).is_none() && (self.cursors.contains(inner) || is_front)).then_some((array, index))
    }

    fn log_array_read(&mut self, node: Node) {
        let Some((array, _)) = self.queue_element(node) else { return };
        let array = self.syntax.text_of(array);
        let is_changed = ancestors(node).any(|outer| {
            let contains =
                |target: Node| target.start_byte() <= node.start_byte() && node.end_byte() <= target.end_byte();
            syntax::target(outer).is_some_and(contains) || outer.kind() == "delete_statement"
        });
        if !is_changed && self.is_queue(array) {
            let site = self.site(Action::Take, node, array, &[]);
            self.pass(site, node);
        }
    }

    /// Whether anything is put into it: by a call, or at a cursor that no `for` steps.
    fn is_queue(&self, name: &str) -> bool {
        let syntax = self.syntax;
        descendants(syntax.root()).into_iter().any(|node| {
            let is_put = |call: syntax::Call| {
                PUTS.split_whitespace().any(|it| it == call.name)
                    && call.receiver.is_some_and(|it| syntax.text_of(it) == name)
            };
            syntax.call(node).is_some_and(is_put)
                || self.stored_element(node).is_some_and(|(array, _)| syntax.text_of(array) == name)
        })
    }

    /// For `queue[tail] = ...`, `queue[tail].x = ...` and `queue[tail][0] = ...`, the array and the index.
    fn stored_element<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
        let target = syntax::target(node).filter(|_| node.kind().starts_with("assignment"))?;
        let mut outwards_in = std::iter::successors(Some(target), |it| it.named_child(0));
        let (array, index) = outwards_in.find_map(|it| self.queue_element(it))?;
        let cursor = self.syntax.text_of(index);
        let is_counted = ancestors(node).any(|outer| {
            outer
                .child_by_field_name("update")
                .is_some_and(|update| self.syntax.names(&descendants(update)).iter().any(|it| it == cursor))
        });
        (!is_counted && cursor != "0").then_some((array, index))
    }

    /// An element that is stored field by field is logged once, after its last field.
    fn log_array_stores(&mut self, statement: Node) {
        let syntax = self.syntax;
        let stores_of = |statement: Node| {
            let nodes = if syntax.shape(statement) == Some(Shape::Expression) {
                syntax.own_nodes(statement)
            } else {
                Vec::new()
            };
            let stores = nodes.into_iter().filter_map(|node| self.stored_element(node));
            stores.map(|(array, index)| (syntax.text_of(array), syntax.text_of(index))).collect::<Vec<_>>()
        };
        let later = std::iter::successors(statement.next_named_sibling(), Node::next_named_sibling);
        let later: Vec<&str> = later.flat_map(stores_of).map(|(array, _)| array).collect();
        let mut stores = stores_of(statement);
        stores.reverse();
        stores.dedup_by_key(|(array, _)| *array);
        for (array, index) in stores {
            if later.contains(&array) && !index.contains("++") || later.contains(&array) && index.starts_with("++") {
                continue;
            }
            let index = match index.split_once("++") {
                Some(("", after)) => after.to_owned(),
                Some((before, after)) => format!("({before} - 1){after}"),
                None => index.to_owned(),
            };
            let site = self.site(Action::Put, statement, array, &[]);
            let call = format!("{}({site}, {array}[{index}])", self.weaver.helper("pass_on"));
            self.weaver.wrap(
                statement.byte_range(),
                "",
                if syntax.is_python() { format!("; {call}") } else { format!(" {call};") },
            );
        }
    }

    /// In a search layer by layer, a loop over the layer takes up each position.
    fn log_loop_variable(&mut self, statement: Node) {
        let syntax = self.syntax;
        let field = |names: &[&str]| names.iter().find_map(|name| statement.child_by_field_name(name));
        let (Some(variable), Some(layer)) = (field(&["left", "declarator", "name"]), field(&["right", "value"])) else {
            return;
        };
        let is_range = syntax.call(layer).is_some_and(|call| matches!(call.name, "range" | "enumerate"));
        let body =
            field(&["body"]).and_then(|body| descendants(body).into_iter().find(|&it| syntax.shape(it).is_some()));
        let Some(first) =
            body.filter(|_| syntax.shape(statement) == Some(Shape::Loop) && !is_range && !is_tuple(layer))
        else {
            return;
        };
        let site = self.site(Action::Take, statement, syntax.text_of(layer), &[]);
        let value = match syntax.dialect {
            Dialect::Python => format!("({})", syntax.text_of(variable)),
            Dialect::Cpp | Dialect::Java => syntax.names(&descendants(variable)).join(", "),
        };
        let helper = if value.contains(',') && !syntax.is_python() { "as_tuple" } else { "pass_on" };
        self.weaver.before(first, &format!("{}({site}, {value})", self.weaver.helper(helper)));
    }

    fn log_calls(&mut self, function: Node) {
        let syntax = self.syntax;
        let Some(body) = function.child_by_field_name("body") else { return };
        let parameters = recursion::parameters(syntax, function);
        let site = self.site(Action::Call, function, &format!("({})", parameters.len()), &[]);
        self.sites[site].parts = recursion::arguments(syntax, function);
        let (parameters, globals) = (parameters.join(", "), recursion::globals(syntax, function));
        match syntax.dialect {
            Dialect::Cpp => {
                let [parameters, globals] =
                    [parameters, globals.join(", ")].map(|names| format!("marbles::each({names});"));
                let call = format!(
                    "marbles::Call marbles_call({site}); if (marbles_call.open()) {{ {parameters} if (marbles::on(1)) {{ {globals} }} marbles_call.close(); }}"
                );
                self.weaver.wrap(body.byte_range(), format!("{{ {call} "), " }");
            }
            Dialect::Java => {
                let values = format!(
                    "new Object[] {{{parameters}}}, MarblesLog.on(1) ? new Object[] {{{}}} : null",
                    globals.join(", ")
                );
                self.weaver.wrap(
                    body.byte_range(),
                    format!("{{ MarblesLog.enter({site}, {values}); try "),
                    " finally { MarblesLog.leave(); } }",
                );
            }
            Dialect::Python => {
                let globals: Vec<String> = globals.iter().map(|name| format!("lambda: {name}")).collect();
                let indent = syntax.indent(function).unwrap_or_default();
                self.weaver.wrap(
                    function.byte_range(),
                    format!("@_marbles.calls({site}, [{}])\n{indent}", globals.join(", ")),
                    "",
                );
            }
        }
    }

    /// C++ cannot look into a structure, so each is given a function that lists its fields.
    fn open_structures(&mut self) {
        let syntax = self.syntax;
        for list in descendants(syntax.root()).into_iter().filter(|node| node.kind() == "field_declaration_list") {
            let declarations = parts(list)
                .into_iter()
                .filter(|it| it.kind() == "field_declaration" && !syntax.text_of(*it).contains("static"));
            let declarators =
                declarations.flat_map(|it| it.children_by_field_name("declarator", &mut it.walk()).collect::<Vec<_>>());
            // A pointer may lead all the way back to the start, or nowhere.
            let is_data = |node: &Node| {
                descendants(*node).iter().all(|it| !matches!(it.kind(), "function_declarator" | "pointer_declarator"))
            };
            let names: Vec<&str> =
                declarators.filter(is_data).filter_map(syntax::declared).map(|it| syntax.text_of(it)).collect();
            let is_named_or_typed = list.parent().is_some_and(|it| it.kind() != "union_specifier");
            if is_named_or_typed && !names.is_empty() {
                let function =
                    format!("\npublic: void marbles_fields() const {{ marbles::each({}); }}\n", names.join(", "));
                self.weaver.wrap(list.end_byte() - 1..list.end_byte(), function, "");
            }
        }
    }
}

fn is_tuple(node: Node) -> bool {
    matches!(node.kind(), "tuple" | "list" | "initializer_list" | "expression_list")
}
