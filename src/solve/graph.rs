//! Every position that tilts can reach, for showing a game and its searches.

use std::cell::{Cell, RefCell};

use super::rules::{Rules, Tilted, worth_trying};
use super::{Walk, backtrack, bfs};
use crate::board::{Board, Direction, Position, Square};

/// A page that shows a search is not kept waiting for more tilts than this.
const MOST_TILTS: u64 = 1_000_000;

/// Positions are numbered in the order in which breadth-first search finds them.
pub(crate) struct Graph(pub Vec<Node>);

pub(crate) struct Node {
    pub position: Position,
    /// By direction. A graph of one path has only that path's tilts.
    pub tilts: [Option<Edge>; 4],
}

pub(crate) struct Edge {
    pub leads: Leads,
    /// Where each marble of the position comes to rest or drops.
    pub ends: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leads {
    To(usize),
    Won,
    Lost,
}

/// What backtracking did on a graph.
pub(crate) struct Trace {
    /// The first tilts that it tried, each with the position it was tried from.
    pub tilts: Vec<(usize, Direction)>,
    pub examined: u64,
    pub is_out_of_budget: bool,
}

fn edge(board: &Board, from: &Position, direction: Direction, number: impl FnOnce(Position) -> usize) -> Edge {
    let rolls = board.roll(from, direction);
    let leads = match (rolls.lost(), rolls.won()) {
        (true, _) => Leads::Lost,
        (_, true) => Leads::Won,
        _ => Leads::To(number(rolls.position())),
    };
    Edge { leads, ends: rolls.ends() }
}

impl Graph {
    /// The whole graph, unless it has more than `most` positions.
    pub fn of(board: &Board, most: usize) -> Option<Self> {
        let mut walk = Walk::starting_at(board.position());
        let mut nodes = Vec::new();
        while let Some(layer) = walk.next_layer() {
            for number in layer {
                let position = walk[number].clone();
                let tilts =
                    Direction::ALL.map(|direction| Some(edge(board, &position, direction, |it| walk.reach(it))));
                nodes.push(Node { position, tilts });
                if walk.count() > most {
                    return None;
                }
            }
        }
        Some(Self(nodes))
    }

    /// Just the positions of a winning path, or the start alone for an empty one.
    pub fn along(board: &Board, path: &[Direction]) -> Self {
        let mut nodes = vec![Node { position: board.position(), tilts: Default::default() }];
        for (index, &direction) in path.iter().enumerate() {
            let from = nodes[index].position.clone();
            let add = |position| {
                nodes.push(Node { position, tilts: Default::default() });
                index + 1
            };
            let edge = edge(board, &from, direction, add);
            nodes[index].tilts[direction as usize] = Some(edge);
        }
        Self(nodes)
    }

    fn leads(&self, node: usize) -> impl Iterator<Item = Leads> {
        self.0[node].tilts.iter().flatten().map(|edge| edge.leads)
    }

    /// For each position, the fewest tilts that win from it.
    pub fn tilts_needed(&self) -> Vec<Option<usize>> {
        let mut needed = vec![None; self.0.len()];
        for tilts in 1.. {
            let is_one_nearer = |leads| match leads {
                Leads::To(next) => needed[next] == Some(tilts - 1),
                other => other == Leads::Won,
            };
            let layer: Vec<usize> =
                (0..self.0.len()).filter(|&it| needed[it].is_none() && self.leads(it).any(is_one_nearer)).collect();
            if layer.is_empty() {
                break;
            }
            for node in layer {
                needed[node] = Some(tilts);
            }
        }
        needed
    }

    /// How many positions breadth-first search examines.
    pub fn breadth_first(&self) -> u64 {
        let mut examined = 0;
        _ = bfs::search(&Watched::new(self, 0), usize::MAX, usize::MAX, &mut examined);
        examined
    }

    /// Backtracks within `limit`, and keeps the first `most` tilts.
    pub fn backtrack(&self, limit: usize, most: usize) -> Trace {
        let (watched, mut examined) = (Watched::new(self, most), 0);
        let is_out_of_budget = backtrack::search(&watched, limit, &mut examined).is_err() || watched.is_spent();
        Trace { tilts: watched.tilts.into_inner(), examined, is_out_of_budget }
    }

    /// How many positions backtracking examines within `limit` when it prunes nothing.
    pub fn unpruned(&self, limit: usize) -> u64 {
        let deeper = |counts: Vec<u64>, _| {
            let below = |leads| if let Leads::To(next) = leads { counts[next] } else { 0 };
            (0..self.0.len()).map(|node| self.leads(node).map(below).fold(1, u64::saturating_add)).collect()
        };
        (0..limit).fold(vec![0; self.0.len()], deeper)[0]
    }
}

/// The graph as the rules of a search, noting each tilt that the search tries.
struct Watched<'a> {
    graph: &'a Graph,
    tilts: RefCell<Vec<(usize, Direction)>>,
    most: usize,
    tried: Cell<u64>,
}

impl<'a> Watched<'a> {
    fn new(graph: &'a Graph, most: usize) -> Self {
        Self { graph, tilts: RefCell::default(), most, tried: Cell::new(0) }
    }

    fn is_spent(&self) -> bool {
        self.tried.get() > MOST_TILTS
    }
}

impl Rules for Watched<'_> {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn tilt(&self, &from: &usize, direction: Direction) -> Tilted<usize> {
        let (nodes, mut tilts) = (&self.graph.0, self.tilts.borrow_mut());
        if tilts.len() < self.most {
            tilts.push((from, direction));
        }
        self.tried.update(|tried| tried + 1);
        match nodes[from].tilts[direction as usize].as_ref().filter(|_| !self.is_spent()).map(|edge| edge.leads) {
            Some(Leads::To(to)) => {
                Tilted::To(to, worth_trying(direction, nodes[to].position.len() < nodes[from].position.len()))
            }
            Some(Leads::Won) => Tilted::Won,
            Some(Leads::Lost) | None => Tilted::Lost,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Method, Solver};

    #[test]
    fn agrees_with_the_solver() {
        for text in
            [include_str!("../../boards/first.txt"), include_str!("../../boards/four-marbles.txt"), "##### #BRO# #####"]
        {
            let (board, mut solver) = (text.parse().unwrap(), Solver::new());
            let graph = Graph::of(&board, 100_000).unwrap();
            let outcome = solver.solve(&board);
            assert_eq!((graph.tilts_needed()[0], graph.breadth_first()), (outcome.tilts(), solver.examined()));
            assert_eq!(Graph::along(&board, outcome.path().map_or(&[], |it| it)).tilts_needed()[0], outcome.tilts());

            let mut solver = solver.method(Method::Backtrack).limit(12);
            solver.solve(&board);
            assert_eq!(graph.backtrack(12, 0).examined, solver.examined());
        }
        // R loses, and the other three tilts change nothing.
        assert_eq!(Graph::of(&"##### #BRO# #####".parse().unwrap(), 1).unwrap().unpruned(3), 1 + 3 + 9);
    }
}
