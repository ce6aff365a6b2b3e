//! Has a copy log the statements and tests that it runs, what it puts into and takes from queues,
//! and its recursive calls.

use std::collections::{BTreeSet, HashMap};

use super::weave::Weaver;
use super::{Kind, Node, Outline, Role};

const PUTS: &str = "append appendleft put put_nowait add addLast addFirst offer offerLast offerFirst push push_back \
    push_front emplace emplace_back emplace_front pb eb enqueue enQueue heappush insert unshift";
const TAKES: &str = "pop popleft pop_front get get_nowait front top back poll pollFirst pollLast remove removeFirst \
    removeLast peek peekFirst getFirst element dequeue deQueue heappop shift";

/// A place in the program that logs a value.
#[derive(Clone, Debug)]
pub struct Site {
    pub action: Action,
    /// The queue's name, as written. Recursive functions of one shape share a name.
    pub container: String,
    /// How many puts into that queue come before it in its block.
    pub ordinal: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Put,
    Take,
    /// A recursive call, which both puts a position and takes it up.
    Call,
}

impl Node<'_> {
    fn calls_one_of(self, names: &str) -> bool {
        self.call().is_some_and(|call| names.split_whitespace().any(|name| name == call.name.text()))
    }

    /// Whether it is a call that adds to a collection.
    pub fn is_put(self) -> bool {
        self.calls_one_of(PUTS) && self.call().is_some_and(|call| !call.arguments.is_empty())
    }

    /// Whether it is a call that takes from a queue, or looks at its front.
    pub fn is_take(self) -> bool {
        self.calls_one_of(TAKES)
    }

    pub(super) fn is_value_used(self) -> bool {
        let is_in_a_sequence =
            |it: &Self| it.kind() == Kind::Other && it.text().contains(',') && !it.text().contains('?');
        let user = self.ancestors().find(|it| !is_in_a_sequence(it));
        user.is_some_and(|it| !matches!(it.kind(), Kind::Simple | Kind::For))
    }
}

struct Logger<'w, 'o> {
    outline: &'o Outline<'o>,
    weaver: &'w mut Weaver<'o>,
    sites: Vec<Site>,
    /// For each block and queue, how many puts there have been.
    puts: HashMap<(usize, String), usize>,
    /// The variables that are stepped by hand, as the ends of a queue in an array are.
    cursors: BTreeSet<&'o str>,
}

/// With `only`, no other statement and no test is logged or counted. The sites are the same either way.
pub fn weave(weaver: &mut Weaver, only: Option<&[usize]>) -> Vec<Site> {
    let outline = weaver.outline;
    let (dialect, helper) = (outline.dialect, outline.dialect.words().helper);
    let mut logger = Logger { outline, weaver, sites: Vec::new(), puts: HashMap::new(), cursors: cursors(outline) };
    for function in outline.recursive_functions() {
        let parameters = function.parameters();
        let site = logger.site(Action::Call, function, &format!("({})", parameters.len()));
        dialect.log_calls(logger.weaver, site, function, &parameters, &function.outer_names());
    }
    for (number, statement) in outline.statements().enumerate() {
        logger.log_loop_variable(statement);
        if statement.kind() != Kind::ElseIf && only.is_none_or(|only| only.contains(&number)) {
            dialect.call_before(logger.weaver, statement, &format!("{helper}at({number})"));
        }
        if let Some(condition) = statement.condition().filter(|_| only.is_none()) {
            let (before, after) = dialect.as_boolean();
            logger.weaver.around(condition, format!(" {helper}test({number}, {before}"), format!("{after})"));
        }
        for node in statement.own_nodes() {
            logger.log_queue_call(node);
            logger.log_array_read(node);
        }
        logger.log_array_stores(statement);
    }
    logger.sites
}

fn cursors<'o>(outline: &'o Outline) -> BTreeSet<&'o str> {
    let is_step = |node: &Node| {
        let text = node.text().replace(' ', "");
        node.kind() == Kind::Increment || text.ends_with("+=1") || text.contains("+1)%") || text.ends_with("+1")
    };
    let changes = outline.root().descendants().filter(|it| matches!(it.kind(), Kind::Increment | Kind::Assignment));
    changes.filter(is_step).filter_map(Node::target).map(Node::text).collect()
}

impl<'o> Logger<'_, 'o> {
    fn site(&mut self, action: Action, node: Node, container: &str) -> usize {
        let mut ordinal = 0;
        if action == Action::Put {
            let block = node.ancestors().find(|it| it.kind() == Kind::Block).map_or(0, Node::id);
            let count = self.puts.entry((block, container.into())).or_default();
            (ordinal, *count) = (*count, *count + 1);
        }
        self.sites.push(Site { action, container: container.into(), ordinal });
        self.sites.len() - 1
    }

    fn log_queue_call(&mut self, node: Node) {
        let Some(call) = node.call() else { return };
        let container = call.receiver.unwrap_or(call.name).text();
        if node.is_take() && node.is_value_used() {
            let site = self.site(Action::Take, node, container);
            self.weaver.pass_on(site, node);
        } else if node.is_put() {
            let site = self.site(Action::Put, node, container);
            self.outline.dialect.log_put(self.weaver, site, node);
        }
    }

    /// The array and the index of `queue[cursor]`, where the array is not itself an element.
    fn queue_element(&self, node: Node<'o>) -> Option<(Node<'o>, Node<'o>)> {
        let (array, index) = node.index()?;
        let inner = index.text().split('%').next()?.trim().trim_matches(['+', '-', '(', ')']);
        let is_front = self.outline.dialect.is_script() && inner == "0";
        (array.index().is_none() && (self.cursors.contains(inner) || is_front)).then_some((array, index))
    }

    fn log_array_read(&mut self, node: Node<'o>) {
        let Some((array, _)) = self.queue_element(node) else { return };
        let is_changed = node.ancestors().filter_map(Node::target).any(|target| target.holds(node));
        if !is_changed && self.is_queue(array.text()) {
            let site = self.site(Action::Take, node, array.text());
            self.weaver.pass_on(site, node);
        }
    }

    /// Whether anything is put into it: by a call, or at a cursor that no `for` steps.
    fn is_queue(&self, name: &str) -> bool {
        self.outline.named(name.rsplit(['.', '>']).next().unwrap_or(name)).flat_map(Node::ancestors).any(|node| {
            let receiver = node.call().filter(|_| node.is_put()).and_then(|call| call.receiver);
            receiver.or_else(|| Some(self.stored_element(node)?.0)).is_some_and(|it| it.text() == name)
        })
    }

    /// For `queue[tail] = ...`, `queue[tail].x = ...` and `queue[tail][0] = ...`, the array and the index.
    fn stored_element(&self, node: Node<'o>) -> Option<(Node<'o>, Node<'o>)> {
        let target = node.target().filter(|_| node.kind() == Kind::Assignment && node.has_operator(&["="]))?;
        let mut outwards_in = std::iter::successors(Some(target), |it| it.children().next());
        let (array, index) = outwards_in.find_map(|it| self.queue_element(it))?;
        let mut updates = node.ancestors().filter_map(|outer| outer.part(Role::Update));
        let is_counted = updates.any(|update| update.variables().any(|it| it.text() == index.text()));
        (!is_counted && index.text() != "0").then_some((array, index))
    }

    /// An element that is stored field by field is logged once, after its last field.
    fn log_array_stores(&mut self, statement: Node<'o>) {
        let stores_of = |statement: Node<'o>| {
            let nodes = if statement.kind() == Kind::Simple { statement.own_nodes() } else { Vec::new() };
            let stores = nodes.into_iter().filter_map(|node| self.stored_element(node));
            stores.map(|(array, index)| (array.text(), index.text())).collect::<Vec<_>>()
        };
        let mut stores = stores_of(statement);
        if stores.is_empty() {
            return;
        }
        let later = statement.siblings().into_iter().filter(|it| it.id() > statement.id());
        let later: Vec<&str> = later.flat_map(stores_of).map(|(array, _)| array).collect();
        stores.reverse();
        stores.dedup_by_key(|(array, _)| *array);
        for (array, index) in stores {
            let index = match index.split_once("++") {
                None | Some(("", _)) if later.contains(&array) => continue,
                Some(("", after)) => after.to_owned(),
                Some((before, after)) => format!("({before} - 1){after}"),
                None => index.to_owned(),
            };
            let (site, words) = (self.site(Action::Put, statement, array), self.outline.dialect.words());
            self.weaver.within(
                statement,
                "",
                format!("; {}pass_on({site}, {array}[{index}]){}", words.helper, words.end),
            );
        }
    }

    /// In a search layer by layer, a loop over the layer takes up each position.
    fn log_loop_variable(&mut self, statement: Node) {
        let (Some(variables), Some(layer)) = (statement.target(), statement.part(Role::Value)) else { return };
        let is_range = layer.call().is_some_and(|call| matches!(call.name.text(), "range" | "enumerate"));
        if let Some(&first) = statement.body().first().filter(|_| !is_range && layer.kind() != Kind::List) {
            let (site, dialect) = (self.site(Action::Take, statement, layer.text()), self.outline.dialect);
            dialect.call_before(self.weaver, first, &dialect.log_variables(site, variables));
        }
    }
}
