//! Finds where a search departs from the rules, on a board that the program gets wrong.
//!
//! Right programs do many odd things, so a step is blamed only where it bears on the answer, or
//! where the search goes on from a position that cannot be.

use super::game::{Effect, Game};
use super::search::{Marbles, Search, Step, Visit};
use crate::problem::Problem;

/// What went wrong at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepartureKind {
    /// No tilt leads to `got`. The nearest one does this.
    WrongStep {
        got: Marbles,
        nearest: Effect,
    },
    WentOnAfterLoss {
        got: Marbles,
        loss: Effect,
    },
    /// Every shortest win is broken, one of them by not going on with this tilt.
    MissedPosition(Effect),
    /// It was put, and lies on a shortest win, but the search ended without it.
    NeverTakenUp,
    /// This tilt wins, as tilt number `tilts`, and the answer says otherwise.
    WinNotAnswered {
        win: Effect,
        tilts: usize,
    },
    /// The search ended here with a win, and no tilt wins.
    FalseWin,
}

impl DepartureKind {
    pub const fn id(self) -> &'static str {
        match self {
            Self::WrongStep { .. } => "wrong-step",
            Self::WentOnAfterLoss { .. } => "went-on-after-loss",
            Self::MissedPosition(_) => "missed-position",
            Self::NeverTakenUp | Self::WinNotAnswered { .. } | Self::FalseWin => "wrong-result",
        }
    }

    /// The tilt that it is about.
    pub const fn effect(self) -> Option<Effect> {
        match self {
            Self::WrongStep { nearest: effect, .. }
            | Self::WentOnAfterLoss { loss: effect, .. }
            | Self::MissedPosition(effect)
            | Self::WinNotAnswered { win: effect, .. } => Some(effect),
            Self::NeverTakenUp | Self::FalseWin => None,
        }
    }

    pub const fn got(self) -> Option<Marbles> {
        match self {
            Self::WrongStep { got, .. } | Self::WentOnAfterLoss { got, .. } => Some(got),
            Self::MissedPosition(_) | Self::NeverTakenUp | Self::WinNotAnswered { .. } | Self::FalseWin => None,
        }
    }
}

/// A departure, and where in a search it is.
#[derive(Clone, Copy)]
pub struct Located {
    pub kind: DepartureKind,
    pub from: Marbles,
    pub visit: usize,
    pub step: Option<usize>,
}

pub struct Checker<'a> {
    pub game: Game<'a>,
    pub search: Search,
    pub problem: Problem,
    /// The fewest tilts within the limit.
    pub fewest: Option<usize>,
    /// The count of the win that the program reports, if it reports one.
    pub claimed: Option<usize>,
    pub is_cut: bool,
}

impl Checker<'_> {
    /// The steps from positions of the game, each with its visit's number and its own, earliest first.
    pub fn steps(&self) -> Vec<(usize, usize)> {
        let visits = self.search.visits.iter().enumerate().filter(|(_, visit)| self.game.tilts_to(visit.at).is_some());
        let mut steps: Vec<_> =
            visits.flat_map(|(number, visit)| (0..visit.steps.len()).map(move |it| (number, it))).collect();
        steps.sort_by_key(|&place| self.step(place).1.happened);
        steps
    }

    pub fn step(&self, (visit, step): (usize, usize)) -> (&Visit, &Step) {
        (&self.search.visits[visit], &self.search.visits[visit].steps[step])
    }

    /// Whether the search tilts a position, does not go from there to `got`, and comes to where the tilt leads.
    pub fn goes_right(&self, from: Marbles, got: Option<Marbles>, right: Effect) -> bool {
        let there = || self.search.visits.iter().filter(|visit| visit.at == from);
        let mut all =
            self.search.visits.iter().flat_map(|visit| visit.steps.iter().map(|step| step.to).chain([visit.at]));
        there().any(|visit| visit.has_looped || !visit.steps.is_empty())
            && there().flat_map(|visit| &visit.steps).all(|step| Some(step.to) != got)
            && all.any(|to| to == right.to)
    }

    /// Whether the search holds a shortest win, up to its last tilt.
    pub fn holds_a_shortest_win(&self) -> bool {
        self.frontier().first().and_then(|&at| self.game.tilts_to(at)).map(|tilts| tilts + 1) == self.fewest
    }

    /// Whether it reports a win where there is none, or a shorter one than there is.
    pub fn is_too_good(&self) -> bool {
        self.claimed.is_some()
            && (self.fewest.is_none() || self.problem != Problem::Winnable && self.claimed < self.fewest)
    }

    /// The departure that accounts for the wrong answer.
    pub fn cause(&self) -> Option<Located> {
        if self.is_too_good() { self.step_to_false_win().or_else(|| self.false_result()) } else { self.broken_win() }
    }

    /// The illegal steps from which the search goes on.
    pub fn live_missteps(&self) -> impl Iterator<Item = Located> {
        let is_live = |step: &Step| {
            step.visit
                .map(|it| &self.search.visits[it])
                .is_some_and(|next| next.steps.iter().any(|it| it.to != next.at))
        };
        self.steps()
            .into_iter()
            .filter(move |&place| is_live(self.step(place).1))
            .filter_map(|place| self.misstep(place))
    }

    pub fn misstep(&self, place: (usize, usize)) -> Option<Located> {
        let (visit, step) = self.step(place);
        if !self.game.is_illegal(visit, step) {
            return None;
        }
        let (got, nearest) = (step.to, self.game.nearest(visit, step));
        let kind = if nearest.loses() {
            DepartureKind::WentOnAfterLoss { got, loss: nearest }
        } else if got.red.is_some()
            && got.blue.is_some()
            && !(nearest.wins() && self.game.tilts_to_drop_red(got) == Some(0))
        {
            DepartureKind::WrongStep { got, nearest }
        } else {
            return None;
        };
        Some(Located { kind, from: visit.at, visit: place.0, step: Some(place.1) })
    }

    fn is_claimed(&self, tilts: usize) -> bool {
        self.claimed == Some(tilts) || self.problem == Problem::Winnable
    }

    fn step_to_false_win(&self) -> Option<Located> {
        let could_win = |visit: &Visit| {
            self.game.tilts_to_drop_red(visit.at).is_some_and(|more| self.is_claimed(visit.depth + more))
        };
        let mut winners: Vec<usize> =
            (0..self.search.visits.len()).filter(|&it| could_win(&self.search.visits[it])).collect();
        if !self.search.is_recursive && winners.contains(&self.search.last) {
            winners = vec![self.search.last];
        }
        self.steps().into_iter().find_map(|place| {
            let next = self.step(place).1.visit?;
            let located = self.misstep(place).filter(|_| winners.iter().any(|&it| self.search.is_within(it, next)))?;
            // A record of a win is none of the trouble, even if the win is past the limit.
            let is_a_win = matches!(located.kind, DepartureKind::WrongStep { nearest, .. } if nearest.wins());
            let visit = &self.search.visits[next];
            // A record that is only thrown away when it is taken up ends neither a search nor has steps.
            let is_worked_on = if self.search.is_recursive { visit.has_looped } else { next == self.search.last };
            let has_won_there = is_worked_on
                && (self.is_claimed(visit.depth + 1) || !self.search.is_recursive && self.is_claimed(visit.depth));
            let goes_on = visit.steps.iter().any(|step| step.to != visit.at);
            (!is_a_win && (goes_on || has_won_there)).then_some(located)
        })
    }

    fn false_result(&self) -> Option<Located> {
        let visits = &self.search.visits;
        let is_in_game = |visit: &usize| self.game.tilts_to(visits[*visit].at) == Some(visits[*visit].depth);
        let located = |visit: usize, kind| Located { kind, from: visits[visit].at, visit, step: None };
        let win_from = |visit: usize| self.game.effects(visits[visit].at).into_iter().find(|effect| effect.wins());
        let tilts = |visit: usize| visits[visit].depth + 1;

        let last = Some(self.search.last).filter(|_| !self.search.is_recursive && !self.is_cut).filter(is_in_game);
        if let Some(last) = last.filter(|&last| win_from(last).is_none() && self.is_claimed(tilts(last))) {
            return Some(located(last, DepartureKind::FalseWin));
        }
        let is_answered = |visit: &usize| Some(*visit) == last || self.is_claimed(tilts(*visit));
        let mut winning =
            (0..visits.len()).filter(is_in_game).filter(is_answered).filter_map(|it| Some((it, win_from(it)?)));
        winning.next().map(|(visit, win)| located(visit, DepartureKind::WinNotAnswered { win, tilts: tilts(visit) }))
    }

    /// Of the positions on shortest wins that the search came to in the fewest tilts, the furthest.
    fn frontier(&self) -> Vec<Marbles> {
        let mut reached = vec![(self.game.start, 0)];
        for visit in &self.search.visits {
            reached.extend(visit.steps.iter().map(|step| (step.to, visit.depth + 1)));
        }
        reached.retain(|&(at, depth)| self.game.is_on_a_shortest_win(at) && self.game.tilts_to(at) >= Some(depth));
        let furthest = reached.iter().map(|&(at, _)| self.game.tilts_to(at)).max().flatten();
        reached.into_iter().map(|(at, _)| at).filter(|&at| self.game.tilts_to(at) == furthest).collect()
    }

    fn broken_win(&self) -> Option<Located> {
        let (fewest, frontier) = (self.fewest?, self.frontier());
        let depth = self.game.tilts_to(*frontier.first()?)?;
        let visits = &self.search.visits;
        // What a cut log lacks may have come later, unless a queue had moved on to deeper positions.
        if self.is_cut && (self.search.is_recursive || visits[self.search.last].depth <= depth) {
            return None;
        }
        let is_onward = |effect: &Effect| {
            effect.wins()
                || self.game.is_on_a_shortest_win(effect.to) && self.game.tilts_to(effect.to) == Some(depth + 1)
        };
        let there: Vec<usize> =
            (0..visits.len()).filter(|&it| visits[it].depth <= depth && frontier.contains(&visits[it].at)).collect();
        for &visit in &there {
            for (number, step) in visits[visit].steps.iter().enumerate() {
                let goes_on = step.visit.is_some_and(|it| visits[it].steps.iter().any(|next| next.to != step.to));
                let nearest = self.game.nearest(&visits[visit], step);
                if let Some(located) = self.misstep((visit, number))
                    && is_onward(&nearest)
                    && (goes_on || !self.game.may_record_a_drop(&visits[visit], step))
                {
                    return Some(located);
                }
            }
        }
        let Some(&visit) = there.first() else {
            return Some(Located {
                kind: DepartureKind::NeverTakenUp,
                from: frontier[0],
                visit: self.search.last,
                step: None,
            });
        };
        let onward = self.game.effects(visits[visit].at).into_iter().find(is_onward)?;
        let kind = if onward.wins() {
            DepartureKind::WinNotAnswered { win: onward, tilts: fewest }
        } else if visits[visit].has_only_unread_steps() {
            // The missing step may be among them.
            return None;
        } else {
            DepartureKind::MissedPosition(onward)
        };
        Some(Located { kind, from: visits[visit].at, visit, step: None })
    }
}
