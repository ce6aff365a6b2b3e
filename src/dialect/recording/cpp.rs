//! C++, and C. The helper watches each variable at its address, for as long as its block lasts.

use super::scopes::declared_by;
use super::{Entry, Recorder};
use crate::dialect::insertions::{Insertions, Layer};
use crate::dialect::{Cpp, Kind, Node, Role};

/// The header that an instrumented copy includes, and the file that it is linked with.
pub const CPP_RECORDER: [(&str, &str); 2] = [
    ("marbles_trace.hpp", include_str!("helpers/marbles_trace.hpp")),
    ("marbles_trace.cpp", include_str!("helpers/marbles_trace.cpp")),
];
const SCOPE: &str = " marbles::Scope marbles_scope; ";
const MOST_DIMENSIONS: usize = 4;

/// How a name is declared.
struct Declarator<'o> {
    /// The declaration, the parameter, or the loop over a collection.
    owner: Node<'o>,
    /// All that stands before the name and is not about another one.
    prefix: String,
    dimensions: usize,
    has_value: bool,
    has_parameters: bool,
}

impl<'o> Declarator<'o> {
    fn of(name: Node<'o>) -> Option<Self> {
        let is_owner = |it: &Node| {
            matches!(it.kind(), Kind::Declaration | Kind::Each)
                || it.parent().is_some_and(|it| it.role() == Role::Parameters)
        };
        let owner = name.ancestors().find(is_owner)?;
        let layers: Vec<Node> = name.ancestors().take_while(|&it| it != owner).collect();
        let start = |node: Option<&Node>| node.unwrap_or(&name).range().start;
        let first = owner.children().find(|it| it.role() == Role::Target);
        let text = name.outline().text;
        let ending_in =
            |letter| layers.iter().filter(move |it| it.kind() == Kind::Declarator && it.text().ends_with(letter));
        Some(Self {
            owner,
            prefix: [&text[owner.range().start..start(first.as_ref())], &text[start(layers.last())..start(None)]]
                .concat(),
            dimensions: ending_in(']').filter(|it| !it.text().starts_with(['*', '&'])).count(),
            has_value: layers.iter().any(|it| it.kind() == Kind::Binding),
            has_parameters: ending_in(')').any(|it| !it.text().starts_with('(')),
        })
    }
}

impl Recorder for Cpp {
    fn helper(&self) -> &'static str {
        "marbles::"
    }

    /// The header is included by a flag.
    fn add_helper(&self, insertions: &mut Insertions) {
        for node in
            insertions.outline.root().descendants().filter(|&it| !it.ancestors().any(|it| self.is_left_alone(it)))
        {
            let declares = || node.children().any(|it| it.kind() == Kind::Declaration && !is_global(it));
            let (inside, closing) = (node.range().start + 1..node.range().end, node.range().end.saturating_sub(1));
            match node.kind() {
                Kind::Block if declares() && node.text().starts_with('{') && !is_a_switch(node) => {
                    insertions.wrap(Layer::Around, inside, SCOPE, "");
                    insertions.wrap(Layer::Around, closing..node.range().end, " marbles::look(); ", "");
                }
                Kind::For if declares() => insertions.around(node, format!("{{{SCOPE}"), " }"),
                Kind::Members => insertions.wrap(Layer::Around, closing..node.range().end, fields_function(node), ""),
                Kind::Call if let Some(call) = node.call() => match (call.name.text(), &call.arguments[..]) {
                    ("malloc" | "calloc" | "realloc", _) => insertions.around(node, "marbles::Memory{", "}"),
                    ("memcpy" | "memset", [place, ..]) => insertions.around(*place, "marbles::filled(", ")"),
                    _ => {}
                },
                _ => {}
            }
        }
    }

    /// What is shown for a pointer is what it points to.
    fn label(&self, name: Node) -> String {
        let is_pointer = Declarator::of(name).is_some_and(|it| it.prefix.contains('*') && it.dimensions == 0);
        format!("{}{}", if is_pointer { "*" } else { "" }, name.text())
    }

    fn has_this(&self, function: Node) -> bool {
        let heading = function.text().split('(').next().unwrap_or_default();
        function.parent().is_some_and(|it| it.kind() == Kind::Members)
            && !heading.contains("static")
            && !heading.contains("friend")
    }

    fn has_references(&self) -> bool {
        true
    }

    /// A destructor runs when other variables have ended already.
    fn is_left_alone(&self, node: Node) -> bool {
        let is_destructor = || node.part(Role::Target).is_some_and(|it| it.text().contains('~'));
        node.kind() == Kind::Function && is_destructor() || node.text().starts_with("constexpr")
    }

    /// No template takes a braced list, a null pointer as such, nothing, or a row whose length is a variable.
    fn can_pass_on(&self, value: Node, declaration: Option<Node>) -> bool {
        let Some(declaration) = declaration else {
            let result = value.function().and_then(|it| it.part(Role::Type)).map(Node::text);
            let is_returned = value.parent().is_some_and(|it| it.kind() == Kind::Return);
            let may_be_void =
                is_returned && result.map_or(value.kind() == Kind::Call, |it| matches!(it, "void" | "auto"));
            return value.kind() != Kind::List && value.text() != "NULL" && !may_be_void;
        };
        let indexes =
            std::iter::successors(Some(value), |it| it.children().next()).filter(|it| it.kind() == Kind::Index);
        Declarator::of(declaration).is_none_or(|it| it.dimensions <= indexes.count())
    }

    fn keep(&self, probe: usize, _: usize, name: Node) -> Option<String> {
        let Declarator { owner, prefix, dimensions, has_value, has_parameters } = Declarator::of(name)?;
        let (is_parameter, variable) = (owner.kind() == Kind::Declarator, name.text());
        let is_in_a_case = owner.parent().is_some_and(|it| it.kind() == Kind::Block && !it.text().starts_with('{'));
        let is_a_function = has_parameters && (is_global(owner) || prefix.contains('*') || prefix.contains("void"));
        if is_a_function || prefix.contains("extern") || is_in_a_case && !is_global(owner) {
            return None;
        }
        let is_reference = prefix.contains('&');
        if !is_reference
            && (is_parameter && dimensions > 0 || prefix.contains('*') && (is_parameter || dimensions == 0))
        {
            let is_known = (is_parameter || has_value) && !prefix.contains("void") && !is_assigned(name);
            let pointee = if is_known { format!("{variable}, sizeof *{variable}") } else { "nullptr, 0".into() };
            return Some(format!("marbles::point({probe}, {pointee})"));
        }
        let is_local = owner.kind() == Kind::Declaration && !is_global(owner) && !prefix.contains("static");
        let hold = match (is_reference, is_local) {
            (true, true) => "REFERRED_WHILE_IT_LASTS",
            (true, false) => "REFERRED",
            (false, true) if !has_value && !has_parameters && owner.is_statement() => "UNSET",
            (false, _) => "OWNED",
        };
        let first = |depth: usize| format!("{variable}{}", "[0]".repeat(depth));
        let dimensions = dimensions.min(MOST_DIMENSIONS);
        let counts: Vec<String> =
            (0..dimensions).map(|it| format!(", sizeof {} / sizeof {}", first(it), first(it + 1))).collect();
        Some(format!("marbles::keep({probe}, marbles::{hold}, {}{})", first(dimensions), counts.concat()))
    }

    fn keep_this(&self, probe: usize, _: usize) -> String {
        format!("marbles::keep({probe}, marbles::REFERRED, *this)")
    }

    fn after_global(&self, insertions: &mut Insertions, declaration: Node, calls: &[String]) {
        if declaration.parent() == Some(declaration.outline().root()) {
            insertions.around(
                declaration,
                "",
                format!(" static bool marbles_{} = {};", declaration.id(), calls.join(" && ")),
            );
        }
    }

    fn before_body(&self, insertions: &mut Insertions, body: Node, calls: &[String]) {
        insertions.around(body, format!("{{{SCOPE}{}; ", calls.join("; ")), " }");
    }

    fn record_calls(&self, insertions: &mut Insertions, entry: &Entry) {
        let call = format!("marbles::Call marbles_call({}, {})", entry.probe, entry.number);
        insertions.around(entry.body, format!("{{ {call}; {}; ", entry.parameters.join("; ")), " }");
    }

    /// Each of the two streams may have a buffer of its own.
    fn mark(&self, probe: usize, statement: Node) -> String {
        let nodes = statement.own_nodes();
        match nodes.iter().find(|it| matches!(it.text(), "cout" | "std::cout")) {
            Some(stream) => format!("{} << marbles::mark_text({probe})", stream.text()),
            None => format!("marbles::mark({probe})"),
        }
    }
}

fn is_global(declaration: Node) -> bool {
    declaration.function().is_none()
}

fn is_a_switch(block: Node) -> bool {
    block.parent().is_some_and(|it| it.kind() == Kind::Compound && it.text().starts_with("switch"))
}

/// Whether a pointer of this name is made to point elsewhere.
fn is_assigned(name: Node) -> bool {
    let is_written =
        |it: &Node| it.parent().is_some_and(|write| write.kind() != Kind::Binding && write.target() == Some(*it));
    let scope = name.function().unwrap_or_else(|| name.outline().root());
    name.outline().named(name.text()).any(|it| it != name && scope.holds(it) && is_written(&it))
}

/// C++ cannot look into a structure, so each is given a function that lists its fields.
fn fields_function(members: Node) -> String {
    let declarations = members.children().filter(|it| it.kind() == Kind::Declaration && !it.text().contains("static"));
    let is_data = |name: &Node| Declarator::of(*name).is_some_and(|it| !it.has_parameters);
    let fields = declarations.flat_map(declared_by).filter(is_data);
    let calls: Vec<String> = fields.map(|it| format!("marbles::field(\"{0}\", {0}); ", it.text())).collect();
    if calls.is_empty() || members.parent().is_some_and(|it| it.text().starts_with("union")) {
        return String::new();
    }
    format!(
        "\npublic: void marbles_fields() const {{ marbles::open('.', {}); {}marbles::close(); }}\n",
        calls.len(),
        calls.concat()
    )
}
