//! How much searching a right program does on one board, beside breadth-first search.

use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexMap;

use super::game::Game;
use super::parts::{self, Parts, Remark};
use super::recording::LAST_STOP;
use super::run::Run;
use super::{Recorder, Workshop};
use crate::board::{Board, Direction, Path};
use crate::dialect::{Kind, Outline, Schema};
use crate::judge::{Controls, Form, Input, Job, Runner, Setting, Trial, sketch};
use crate::problem::Problem;
use crate::submission::Purpose;
use crate::trace::{MOST_STEPS, Opening, Position};

/// The tutorial's board, and for a search that repeats nothing there, one with more ways round and no win.
const TELLING: [&str; 2] = ["..O#./.#..#/#.B../R....", "R..#./...../#.B.#/..##./.#.O."];
/// How many positions of each search are kept, to be stepped through.
const SHOWN_POSITIONS: usize = 40;
/// It fits a `long` of 32 bits.
const NO_BOUND: u64 = 2_000_000_000;

#[derive(Clone, Debug)]
pub struct Effort {
    pub board: Board,
    pub tilts_tried: u64,
    /// Those that it reached, with the start. Of a search that is too long to record, all that tilts can reach.
    pub positions: usize,
    pub is_recorded_whole: bool,
    pub breadth_first_tilts: usize,
    pub repeat: Option<Repeat>,
    /// It takes its positions from a queue, nearest first.
    pub is_breadth_first: bool,
    /// The first positions that the program tilted from, in its order, and all that breadth-first search does.
    pub own_order: Vec<(Position, Path)>,
    pub breadth_first_order: Vec<(Position, Path)>,
    pub parts: Option<Parts>,
    pub remarks: Vec<Remark>,
    /// Its tilts move the letters on a grid.
    pub moves_letters: bool,
}

/// The program searched one position at the end of each of two paths.
#[derive(Clone, Debug)]
pub struct Repeat {
    /// In the order in which it took them.
    pub paths: [Path; 2],
    /// The line that hands the position on the second time.
    pub line: usize,
}

impl Effort {
    /// It tilts no position more than once each way. Many a good search forgets to mark the start.
    pub const fn is_good(&self) -> bool {
        self.repeat.is_none() && self.tilts_tried <= 4 * (self.positions as u64 + 1)
    }
}

/// There is none if the search cannot be made out.
pub async fn effort<W: Workshop>(
    workshop: &mut W,
    recorder: &mut Recorder<W::Runner>,
    outline: &Outline<'_>,
    problem: Problem,
    form: Form,
) -> Option<Effort> {
    let mut first = None;
    for board in TELLING.map(sketch::from_inside) {
        let (trace, copys) = recorder.run(&[(form.input(&board), MOST_STEPS)]).await?.pop()?;
        let run = Run::new(Trial::new(problem, form, board, &copys), trace, true, &recorder.calibration);
        let tilts_tried = if run.trace.is_cut {
            count(workshop, outline, &run, problem, form).await?
        } else {
            run.search.tilts.len() as u64
        };
        let effort = of_run(outline, &run, tilts_tried, problem)?;
        if !effort.is_good() {
            return Some(effort);
        }
        // One easy board is too little to call a search good on.
        first = first.or(Some(effort));
    }
    first
}

/// The tilts of a search that is too long to record, from a copy that counts one statement of each.
async fn count(
    workshop: &mut impl Workshop,
    outline: &Outline<'_>,
    run: &Run,
    problem: Problem,
    form: Form,
) -> Option<u64> {
    let Run { trace, search, .. } = run;
    let is_countable =
        |&step: &usize| trace.steps[step].opening == Opening::Start && trace.statement(step).kind != Kind::ElseIf;
    // For each statement, the tilt of each time that it ran. The last tilt may be cut short.
    let (whole, mut times) = (search.tilts.len().checked_sub(1)?, IndexMap::<usize, Vec<Option<usize>>>::new());
    for step in (0..search.tilts[whole].steps.start).filter(is_countable) {
        if let Some(number) = trace.statement(step).number {
            times.entry(number).or_default().push(search.tilt_at(step));
        }
    }
    let mut once: Vec<(usize, BTreeSet<usize>)> = Vec::new();
    for (statement, tilts) in times {
        let distinct: BTreeSet<usize> = tilts.iter().flatten().copied().collect();
        let directions: HashSet<_> = distinct.iter().map(|&it| search.tilts[it].direction).collect();
        let of_those = search.tilts[..whole].iter().filter(|it| directions.contains(&it.direction)).count();
        once.extend((distinct.len() == tilts.len() && distinct.len() == of_those).then_some((statement, distinct)));
    }
    once.sort_by_key(|(_, tilts)| std::cmp::Reverse(tilts.len()));
    let (mut counted, mut covered) = (Vec::new(), BTreeSet::new());
    for (statement, tilts) in once {
        if covered.is_disjoint(&tilts) {
            counted.push(statement);
            covered.extend(tilts);
        }
    }
    let directions: HashSet<_> = covered.iter().map(|&it| search.tilts[it].direction).collect();
    if covered.len() < whole || directions.len() < 4 && counted.len() > 1 {
        return None;
    }

    let mut runner = workshop.build(outline.counting(&counted).text, Purpose::Switching).await.ok()?;
    let controls = Some(Controls { most_statements: NO_BOUND, switches: Vec::new() });
    let inputs = [Input { text: form.input(&run.game.board), controls }];
    let counting = runner.run(&Job::whole(&inputs, Setting::Quick, LAST_STOP)).await.runs.pop()?;
    let is_right = Trial::new(problem, form, run.game.board.clone(), &counting).failure.is_none();
    Schema::count_in(&counting.errors).filter(|_| is_right)
}

fn of_run(outline: &Outline, run: &Run, tilts_tried: u64, problem: Problem) -> Option<Effort> {
    let Run { search, game, .. } = run;
    let visits = search.tilts.iter().enumerate().filter(|(number, it)| it.visit == *number);
    let searched: Vec<(usize, Position, Path)> =
        visits.filter_map(|(number, it)| Some((number, it.from?, path_to(run, number)?))).collect();
    let is_seen_whole = run.trace.is_cut || run.trial.failure.is_none() && searched.len() > 2;
    if !is_seen_whole || searched.is_empty() {
        return None;
    }
    let (breadth_first_tilts, breadth_first_order) = breadth_first(game, problem.most_tilts());
    let results = search.tilts.iter().filter_map(|it| Some([it.to?[0]?, it.to?[1]?]));
    let reached: HashSet<Position> =
        searched.iter().map(|it| it.1).chain(results).filter(|&it| game.tilts_to(it).is_some()).collect();
    let is_nearest_first = searched.is_sorted_by_key(|(.., path)| path.len());
    Some(Effort {
        board: game.board.clone(),
        tilts_tried,
        positions: if run.trace.is_cut { game.positions().len() } else { reached.len() },
        is_recorded_whole: !run.trace.is_cut,
        breadth_first_tilts,
        repeat: plainest_repeat(run, &searched),
        is_breadth_first: !search.is_recursive && is_nearest_first && searched.last().is_some_and(|it| it.2.len() > 1),
        own_order: searched.into_iter().map(|(_, at, path)| (at, path)).take(SHOWN_POSITIONS).collect(),
        breadth_first_order,
        parts: Parts::of(outline, run),
        remarks: parts::remarks(outline, run),
        moves_letters: run
            .search
            .marks
            .iter()
            .any(|mark| run.search.tilts.iter().any(|it| it.steps.contains(&mark.step))),
    })
}

/// The tilts that the program made before this one, if the rules lead by them to where it starts.
fn path_to(run: &Run, tilt: usize) -> Option<Path> {
    let way = run.search.way_to(tilt);
    let path: Path = way[..way.len() - 1].iter().map(|&it| run.search.tilts[it].direction).collect::<Option<_>>()?;
    let end = path.iter().try_fold(run.game.start(), |at, &direction| run.game.tilt(at, direction)?.next());
    (end == run.search.tilts[tilt].from).then_some(path)
}

/// Two different ways are plainer than a way and a circle, and short ones than long.
fn plainest_repeat(run: &Run, searched: &[(usize, Position, Path)]) -> Option<Repeat> {
    const PLAIN: usize = 8;
    let mut ways = HashMap::<Position, IndexMap<&Path, usize>>::new();
    for (tilt, at, path) in searched.iter().filter(|(_, at, _)| *at != run.game.start()) {
        ways.entry(*at).or_default().entry(path).or_insert(*tilt);
    }
    let pairs = ways.values().flat_map(|all| {
        all.iter().enumerate().flat_map(move |(place, first)| all.iter().skip(place + 1).map(move |it| (first, it)))
    });
    let ((first, _), (second, &tilt)) = pairs.min_by_key(|&((first, early), (second, late))| {
        let (is_a_circle, length) =
            (first.starts_with(second) || second.starts_with(first), first.len() + second.len());
        (length > PLAIN, is_a_circle && length <= PLAIN, length, *late, *early)
    })?;
    let line = run.trace.line(run.handing(run.search.tilts[tilt].parent?)?);
    Some(Repeat { paths: [(*first).clone(), (*second).clone()], line })
}

/// How many tilts the textbook's search makes, and the positions that it takes up.
fn breadth_first(game: &Game, most_tilts: usize) -> (usize, Vec<(Position, Path)>) {
    let mut queue = IndexMap::<Position, Vec<Direction>>::from([(game.start(), Vec::new())]);
    let (mut tilts, mut taken) = (0, 0);
    'search: while let Some((&at, path)) = queue.get_index(taken).filter(|(_, path)| path.len() < most_tilts) {
        let path = path.clone();
        taken += 1;
        for made in game.moves(at) {
            tilts += 1;
            if made.wins() {
                break 'search;
            } else if let Some(next) = made.next() {
                queue.entry(next).or_insert_with(|| [&path[..], &[made.direction]].concat());
            }
        }
    }
    (tilts, queue.into_iter().take(taken).map(|(at, path)| (at, path.into_iter().collect())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solver;

    #[test]
    fn the_telling_boards_are_the_tutorials_and_one_with_no_win() {
        let [small, larger] = TELLING.map(sketch::from_inside);
        assert_eq!(small, include_str!("../../boards/first.txt").parse().unwrap());
        assert_eq!(Solver::new().solve(&larger).tilts(), None);
    }

    #[test]
    fn breadth_first_search_is_that_of_the_tutorials_table() {
        let board = sketch::from_inside(TELLING[0]);
        let (tilts, order) = breadth_first(&Game::of(&board), 10);
        let paths: Vec<String> = order.iter().map(|(_, path)| path.to_string()).collect();
        assert_eq!((tilts, paths.join(" ")), (7 * 4 + 3, " L R D LD DR DRU DRUL".into()));
        assert_eq!(breadth_first(&Game::of(&board), 1).0, 4);
    }
}
