//! What solutions of this puzzle write in every language: queues, copies of the grid, the limit and the hole.

mod hole;
mod limit;

use super::{Kind, Node, Role};
pub use hole::{names_the_hole, set_by_the_hole, zeros_for_the_hole};
pub use limit::{bounds, limit_tests, lowerings};

const PUTS: &str = "append appendleft put put_nowait add addLast addFirst offer offerLast offerFirst push push_back \
    push_front emplace emplace_back emplace_front pb eb enqueue enQueue heappush insert unshift";
const TAKES: &str = "pop popleft pop_front get get_nowait front top back poll pollFirst pollLast remove removeFirst \
    removeLast peek peekFirst getFirst element dequeue deQueue heappop shift";
/// What copies a grid, or one row of it, in some language.
const COPYING: [&str; 8] = ["deepcopy(", "memcpy(", "arraycopy(", "copyOf(", ".clone(", "[:]", ".slice(", "[..."];
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

pub fn is_comparison(node: Node) -> bool {
    node.kind() == Kind::Binary && node.has_operator(&COMPARISONS)
}

impl Node<'_> {
    fn calls_one_of(self, names: &str) -> bool {
        let Some(call) = self.call() else { return false };
        // A search may be named `back`, and a tilt `push` or `shift`.
        let is_of_the_game = |function: Self| names_the_hole(function) || function.callees().contains(&function);
        names.split_whitespace().any(|name| name == call.name.text())
            && (call.receiver.is_some() || !self.called().is_some_and(is_of_the_game))
    }

    /// Whether it is a call that adds to a collection.
    pub fn is_put(self) -> bool {
        self.calls_one_of(PUTS) && self.call().is_some_and(|call| !call.arguments.is_empty())
    }

    /// Whether it is a call that takes from a queue, or looks at its front.
    pub fn is_take(self) -> bool {
        self.calls_one_of(TAKES)
    }
}

pub fn copies_a_grid(statement: Node) -> bool {
    if !matches!(statement.kind(), Kind::Simple | Kind::Declaration) {
        return false;
    }
    let subscripts = |cell: Node<'_>| {
        let (row, col) = cell.index()?;
        Some([row.index()?.1, col].map(|it| it.text().to_owned()))
    };
    let is_cell_by_cell = statement.own_nodes().into_iter().any(|it| {
        let [to, from] = [it.target(), it.part(Role::Value)].map(|side| side.and_then(subscripts));
        let loops = statement.governors().filter(|it| it.kind().is_loop()).count();
        it.kind() == Kind::Assignment && to.is_some() && to == from && loops > 1
    });
    let is_a_grid = |name: &&str| {
        statement.outline().all(Kind::Binary).chain(statement.outline().all(Kind::Assignment)).any(|it| {
            let is_its_cell =
                |it: &Node| subscripts(*it).is_some() && it.variable().is_some_and(|it| it.text() == *name);
            let is_a_letter = |it: &Node| matches!(it.quoted(), Some("#" | "." | "O" | "R" | "B"));
            it.operands().iter().any(is_its_cell) && it.operands().iter().any(is_a_letter)
        })
    };
    is_cell_by_cell || COPYING.iter().any(|it| statement.text().contains(it)) && statement.reads().iter().any(is_a_grid)
}
