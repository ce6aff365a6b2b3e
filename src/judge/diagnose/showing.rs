//! Finds the board that shows one mistake of a program that may have several.

use super::Named;
use super::fit::Evidence;
use super::reply::{Reading, Reply};
use crate::board::Board;
use crate::judge::lab::Lab;
use crate::judge::model::{Model, Switch};
use crate::judge::{Mistake, Runner, Symptom, Trial, sketch};
use crate::problem::LIMIT;

pub fn simplest(lab: &Lab<'_, impl Runner>, evidence: &Evidence, named: &Named) -> Option<Board> {
    let (problem, limit) = (lab.problem, lab.most_tilts);
    let reading = Reading::best(problem, lab.answered());
    let mut switches = Switch::all(limit, &evidence.likely_limits());
    switches.retain(|switch| (switch.mistake, switch.directions) == (named.mistake, named.directions));
    let models: Vec<Model> = switches.iter().flat_map(|&switch| Model::in_every_order(limit, &[switch])).collect();

    let shows = |trial: &&Trial| {
        let (reply, right) = (reading.reply(problem, trial), Reply::Number(problem.number_for(trial.right.tilts())));
        let is_a_count = (1..=LIMIT).any(|tilts| reply == Some(Reply::Number(problem.number_for(Some(tilts)))));
        match named.mistake {
            Mistake::ExtraOutput => reply == Some(right),
            Mistake::WrongNoSolutionOutput => {
                trial.right.path().is_none() && !is_a_count && reply.is_some_and(|it| it != right)
            }
            Mistake::RowsColumnsSwapped => {
                lab.trials.get(&sketch::squared(&trial.board)).is_some_and(|it| it.failure.is_none())
            }
            Mistake::PathLettersSwapped | Mistake::PathReversed => trial.symptom() == Some(Symptom::WrongPath),
            _ => reply.is_some_and(|reply| {
                let spoils = |it: &Model| {
                    evidence.allows(it, &trial.board, &reply) && !evidence.allows(it, &trial.board, &right)
                };
                models.iter().any(spoils)
            }),
        }
    };
    let mut failing: Vec<&Trial> = lab.trials.values().filter(|trial| trial.failure.is_some()).collect();
    failing.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
    failing.into_iter().find(shows).map(|trial| trial.board.clone())
}
