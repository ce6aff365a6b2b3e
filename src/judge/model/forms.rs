//! The forms in which learners' programs have each mistake.

use super::marbles::{Both, Colour};
use super::switch::{Afterlife, BlueDrops, Keeps, Marking, Memory, Pick, Reach, SearchVariant, TiltVariant, Variant};
use crate::judge::Directions;

/// The problem's limit on tilts, and the wrong limits to consider.
pub struct Bounds<'a> {
    pub limit: usize,
    pub others: &'a [usize],
}

type Forms = Vec<(Variant, Directions)>;

const EVERYWHERE: &[Directions] = &[Directions::ALL];
const IN_PART: &[Directions] = &{
    let ([left, right, up, down], [across, upright, backward, forward]) = (Directions::SINGLES, Directions::PAIRS);
    [left, right, up, down, across, upright, backward, forward]
};
const RED: Both<bool> = Both { red: true, blue: false };
const BLUE: Both<bool> = Both { red: false, blue: true };
const BOTH: Both<bool> = Both { red: true, blue: true };
const BLUE_DROPS: [BlueDrops; 3] = [BlueDrops::EitherWay, BlueDrops::Alone, BlueDrops::WithRed];
const ONE_COLOUR: [Pick; 2] = [Pick::Always(Colour::Red), Pick::Always(Colour::Blue)];

fn in_search(variants: impl IntoIterator<Item = SearchVariant>) -> Forms {
    variants.into_iter().map(|variant| (Variant::Search(variant), Directions::ALL)).collect()
}

fn in_tilts(sets: &[Directions], variants: &[TiltVariant]) -> Forms {
    sets.iter().flat_map(|&set| variants.iter().map(move |&variant| (Variant::Tilt(variant), set))).collect()
}

fn in_any_tilts(variants: &[TiltVariant]) -> Forms {
    [in_tilts(EVERYWHERE, variants), in_tilts(IN_PART, variants)].concat()
}

fn visited(memory: Memory) -> Forms {
    let markings = [Marking::Push, Marking::PushButNotTheStart, Marking::Pop];
    in_search(markings.map(|marking| SearchVariant::Visited(memory, marking)))
}

/// For a mistake that is found by other means than a model of the search.
pub const fn unmodelled(_: &Bounds) -> Forms {
    Vec::new()
}

pub fn limit_too_high(bounds: &Bounds) -> Forms {
    let higher = bounds.others.iter().filter(|&&other| other > bounds.limit).map(|&other| SearchVariant::Limit(other));
    in_search(higher.chain((bounds.limit != usize::MAX).then_some(SearchVariant::LeakyLimit)))
}

pub fn limit_too_low(bounds: &Bounds) -> Forms {
    in_search(bounds.others.iter().filter(|&&other| other < bounds.limit).map(|&other| SearchVariant::Limit(other)))
}

pub fn both_fall_missed(_: &Bounds) -> Forms {
    in_any_tilts(&[true, false].map(|always| TiltVariant::BothFall { always }))
}

pub fn blue_ends_search(_: &Bounds) -> Forms {
    in_any_tilts(&BLUE_DROPS.map(TiltVariant::BlueEndsSearch))
}

pub fn blue_skips_directions(_: &Bounds) -> Forms {
    in_tilts(EVERYWHERE, &[TiltVariant::BlueSkipsDirections])
}

pub fn goes_on_after_loss(_: &Bounds) -> Forms {
    let before_hole = BLUE_DROPS.map(|drops| TiltVariant::PlaysOn(drops, Afterlife::BeforeHole));
    let in_hole = [BlueDrops::EitherWay, BlueDrops::Alone].map(|drops| TiltVariant::PlaysOn(drops, Afterlife::InHole));
    let gone = [TiltVariant::PlaysOn(BlueDrops::Alone, Afterlife::Gone)];
    in_tilts(EVERYWHERE, &[&before_hole[..], &in_hole, &gone].concat())
}

pub fn visited_red_only(_: &Bounds) -> Forms {
    visited(Memory::Red)
}

pub fn visited_separately(_: &Bounds) -> Forms {
    [Memory::BothCells, Memory::EitherCell, Memory::EitherCellFirst].map(visited).concat()
}

pub fn marbles_overlap(_: &Bounds) -> Forms {
    let later_partings = [None, Some(Colour::Red), Some(Colour::Blue)].map(TiltVariant::Overlap);
    [in_tilts(EVERYWHERE, &[TiltVariant::Overlap(None)]), in_tilts(IN_PART, &later_partings)].concat()
}

pub fn wrong_marble_yields(_: &Bounds) -> Forms {
    in_any_tilts(&[Pick::TheOther, ONE_COLOUR[0], ONE_COLOUR[1]].map(TiltVariant::Yields))
}

pub fn fixed_marble_order(_: &Bounds) -> Forms {
    in_tilts(EVERYWHERE, &ONE_COLOUR.map(TiltVariant::RollsFirst))
}

pub fn wrong_marble_first(_: &Bounds) -> Forms {
    let mut forms = in_any_tilts(&[TiltVariant::RollsFirst(Pick::TheOther)]);
    forms.extend(in_tilts(IN_PART, &ONE_COLOUR.map(TiltVariant::RollsFirst)));
    // A comparison along the wrong axis finds the marbles level, and ties go one way or the other.
    let [across, upright, backward, forward] = Directions::PAIRS;
    forms.extend(in_tilts(&[across, upright], &[backward, forward].map(TiltVariant::RedFirstIn)));
    forms.extend(in_tilts(EVERYWHERE, &Directions::PAIRS.map(TiltVariant::RedFirstIn)));
    forms
}

pub fn tilt_ends_early(_: &Bounds) -> Forms {
    let variants = [(BOTH, true), (BOTH, false), (RED, true), (RED, false), (BLUE, false)];
    in_tilts(
        EVERYWHERE,
        &variants.map(|(ends_for, ends_when_red_drops)| TiltVariant::EndsEarly { ends_for, ends_when_red_drops }),
    )
}

pub fn start_cells_block(_: &Bounds) -> Forms {
    let everywhere = in_tilts(EVERYWHERE, &[BOTH, RED, BLUE].map(TiltVariant::StartCells));
    [everywhere, in_tilts(&Directions::SINGLES, &[TiltVariant::StartCells(BOTH)])].concat()
}

pub fn skips_when_red_stuck(_: &Bounds) -> Forms {
    in_any_tilts(&[false, true].map(|at_wall| TiltVariant::RedStuck { at_wall }))
}

pub fn not_shortest(bounds: &Bounds) -> Forms {
    let depth_first = [Keeps::First, Keeps::Least, Keeps::LeastAndReturns, Keeps::Last].map(SearchVariant::DepthFirst);
    in_search(depth_first.into_iter().chain((bounds.limit != usize::MAX).then_some(SearchVariant::AnyLength)))
}

pub fn count_off_by_one(_: &Bounds) -> Forms {
    in_search([1, -1].map(SearchVariant::Miscount))
}

pub fn one_cell_per_tilt(_: &Bounds) -> Forms {
    in_any_tilts(&[TiltVariant::Reach(Reach::OneCell)])
}

pub fn rolls_over_hole(_: &Bounds) -> Forms {
    in_any_tilts(&[BOTH, RED, BLUE].map(TiltVariant::OverHole))
}

pub fn direction_missing(_: &Bounds) -> Forms {
    in_tilts(&Directions::SINGLES, &[TiltVariant::Reach(Reach::Nowhere)])
}
