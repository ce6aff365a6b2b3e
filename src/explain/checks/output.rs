//! Text that is not the answer, an answer that is no number, and no answer at all.

use indexmap::IndexMap;

use crate::dialect::{Kind, Node};
use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Evidence, Fault, Lines};
use crate::judge::Symptom;
use crate::problem::{Mismatch, Problem, plain_number};
use crate::trace::{Opening, Value};

/// What one statement printed in one run.
struct Voice<'r> {
    run: &'r Run,
    text: String,
    /// That run came to its end, and printed nothing else but white space.
    is_alone: bool,
}

pub fn check(records: &Records) -> Vec<Fault> {
    let first_with = |symptoms: &[Symptom], check: fn(&Records, &Run) -> Option<Fault>| {
        records
            .runs
            .iter()
            .filter(|run| run.trial.symptom().is_some_and(|it| symptoms.contains(&it)))
            .find_map(|run| check(records, run))
    };
    let faults = [
        surplus(records),
        first_with(&[Symptom::OtherText], not_a_number),
        first_with(&[Symptom::Silence], silence),
        first_with(&[Symptom::WrongSignOfNoWin, Symptom::FalseWin], wrong_no_win),
        first_with(&[Symptom::WrongPath], wrong_path),
    ];
    faults.into_iter().flatten().collect()
}

fn prints(run: &Run) -> impl DoubleEndedIterator<Item = usize> {
    (0..run.trace.steps.len()).filter(|&it| !run.trace.steps[it].printed.trim().is_empty())
}

/// By the lines of the statements.
fn voices<'r>(records: &'r Records) -> IndexMap<usize, Vec<Voice<'r>>> {
    let mut voices = IndexMap::<usize, Vec<Voice>>::new();
    for run in &records.runs {
        let mut texts = IndexMap::<usize, String>::new();
        for (number, step) in run.trace.steps.iter().enumerate().filter(|(_, it)| !it.printed.is_empty()) {
            *texts.entry(run.trace.line(number)).or_default() += &step.printed;
        }
        let has_ended = !run.trace.is_cut && !run.has_crashed;
        let is_alone = has_ended && texts.values().filter(|it| !it.trim().is_empty()).count() == 1;
        for (line, text) in texts {
            voices.entry(line).or_default().push(Voice { run, text, is_alone });
        }
    }
    voices
}

/// The numbers of a text that has one on each line, and else at most a path.
fn numbers(problem: Problem, text: &str) -> Option<Vec<i64>> {
    let is_path = |line: &str| problem == Problem::WithPath && line.chars().all(|it| "LRUD".contains(it));
    text.lines().map(str::trim).filter(|it| !it.is_empty() && !is_path(it)).map(plain_number).collect()
}

fn surplus(records: &Records) -> Option<Fault> {
    let problem = records.examination.problem;
    let is_noisy = |run: &&Run| {
        run.has(&[Symptom::OtherText])
            || run.has(&[Symptom::Runaway, Symptom::WrongPath]) && prints(run).nth(20).is_some()
    };
    let noisy = records.runs.iter().filter(is_noisy).find(|run| prints(run).nth(1).is_some())?;
    let voices = voices(records);
    let last_number = |voice: &Voice| numbers(problem, &voice.text)?.pop();
    let is_right = |voice: &Voice| last_number(voice) == Some(problem.number_for(voice.run.trial.right.tilts()));
    // A number is a debug print if it never comes alone, and another statement's is at least as often the answer.
    let is_outdone = |line: usize, own: &[Voice]| {
        voices.iter().filter(|(other, _)| **other != line).any(|(other, others)| {
            let beside: Vec<&Voice> =
                others.iter().filter(|it| own.iter().any(|own| std::ptr::eq(own.run, it.run))).collect();
            let varies = others.iter().any(|it| it.text != others[0].text);
            let [ours, theirs] =
                [own.iter().filter(|it| is_right(it)).count(), beside.iter().filter(|it| is_right(it)).count()];
            let is_an_answer = beside.iter().all(|it| numbers(problem, &it.text).is_some_and(|it| it.len() == 1));
            is_an_answer
                && !beside.is_empty()
                && (theirs > ours
                    || theirs == ours && varies && voices.get_index_of(&line) < voices.get_index_of(other))
        })
    };
    let is_text = |own: &[Voice]| {
        own.iter().any(|it| numbers(problem, &it.text).is_none())
            && !own.iter().any(|it| is_right(it) || it.is_alone && it.text.trim().lines().count() == 1)
    };
    let has_text = voices.values().any(|own| is_text(own));
    let is_debug = |(line, own): &(&usize, &Vec<Voice>)| match () {
        () if own.iter().all(|it| it.text.trim().is_empty()) => has_text && problem != Problem::WithPath,
        () if own.iter().all(|it| last_number(it).is_none()) => is_text(own),
        () => !own.iter().any(|it| it.is_alone) && is_outdone(**line, own),
    };
    let mut debug: Vec<usize> = voices.iter().filter(is_debug).map(|(line, _)| *line).collect();
    if let Some(run) =
        records.runs.iter().filter(is_noisy).find(|run| run.lines(prints(run)).any(|it| debug.contains(&it)))
    {
        debug.sort_unstable();
        return Some(Fault::new(Evidence::DebugPrints, Lines::proven(debug), &run.trial));
    }
    let steps: Vec<usize> = prints(noisy).collect();
    let after_the_first = (steps[0]..steps[1]).find(|&it| {
        noisy.trace.statement(it).is_jump && noisy.trace.steps[it].parent == noisy.trace.steps[steps[0]].parent
    });
    let is_all_answers = numbers(problem, &noisy.trace.output).is_some_and(|it| it.len() > 1);
    is_all_answers
        .then(|| noisy.suggests(Evidence::AnswersTwice, [steps[0]].into_iter().chain(after_the_first).chain(steps)))
}

/// The steps behind the last print. A function that returns nothing leaves no step, so its end is named.
fn behind_the_output(records: &Records, run: &Run, evidence: Evidence) -> Option<Fault> {
    let print = prints(run).next_back()?;
    // A win that is claimed in vain comes from the test that lets it through.
    let is_claimed = |step| run.has(&[Symptom::FalseWin]) && (step == print || run.trace.statement(step).is_jump);
    let with_its_test = |step| run.with_its_test(step).take(if is_claimed(step) { 2 } else { 1 });
    let mut lines: Vec<usize> =
        run.lines(records.behind_the_answer(run, print).into_iter().flat_map(with_its_test)).collect();
    let is_after_a_call = run.trace.steps[print].opening == Opening::Resumed;
    if run.trace.output.contains(['N', 'u']) && lines.len() <= 2
        || is_after_a_call && run.trace.steps[print - 1].returned.is_none()
    {
        lines.extend(end_of_the_search(records, run));
    }
    Some(Fault::new(evidence, Lines::to_watch(lines), &run.trial))
}

fn not_a_number(records: &Records, run: &Run) -> Option<Fault> {
    let is_one_piece = run.is_whole && prints(run).count() == 1 && run.trial.mismatch == Some(Mismatch::NotANumber);
    behind_the_output(records, run, Evidence::NotANumber).filter(|_| is_one_piece)
}

fn wrong_no_win(records: &Records, run: &Run) -> Option<Fault> {
    let drops = run.game.positions().any(|from| run.game.moves(from).any(|it| it.next().is_none()));
    let is_no_count =
        run.has(&[Symptom::WrongSignOfNoWin]) || run.has(&[Symptom::FalseWin]) && run.trial.number() > Some(100);
    let is_shown = run.is_whole && (is_no_count || !drops && run.has(&[Symptom::FalseWin]) && run.has_right_tilts());
    behind_the_output(records, run, Evidence::WrongNoWin).filter(|_| is_shown)
}

fn wrong_path(records: &Records, run: &Run) -> Option<Fault> {
    let mut steps = records.behind_the_answer(run, prints(run).next_back()?);
    let has_letters = |step: usize| {
        let is_letters =
            |it: Node| it.quoted().is_some_and(|it| !it.is_empty() && it.chars().all(|it| "LRUD".contains(it)));
        let in_values = run.trace.steps[step]
            .writes
            .iter()
            .any(|it| "LRUD".chars().all(|letter| it.value.to_string().contains(letter)));
        in_values || records.node(run, step).is_some_and(|it| it.own_nodes().into_iter().any(is_letters))
    };
    steps.sort_by_key(|&it| !has_letters(it));
    (run.is_whole && run.first_flaw().is_none() && run.has(&[Symptom::WrongPath]))
        .then(|| run.suggests(Evidence::WrongPath, steps))
}

/// The jump that leaves the search, or else the heading and the last line of its loop.
fn end_of_the_search(records: &Records, run: &Run) -> Vec<usize> {
    let Some(search) = run.search_loop() else { return Vec::new() };
    let (trace, statement) = (&run.trace, run.trace.steps[search].statement);
    let last =
        (search..trace.steps.len()).rfind(|&it| trace.lineage(it).any(|it| trace.steps[it].statement == statement));
    let has_left = |&it: &usize| trace.statement(it).is_jump && trace.statement(it).kind != Kind::Continue;
    let mut lines: Vec<usize> =
        run.lines(last.filter(has_left).into_iter().flat_map(|it| run.with_its_test(it))).collect();
    lines.extend(records.node(run, search).map(Node::last_line));
    lines.push(trace.line(search));
    lines
}

fn silence(records: &Records, run: &Run) -> Option<Fault> {
    let trace = &run.trace;
    if !run.is_whole || run.first_flaw().is_some() && run.trial.right.path().is_some() {
        return None;
    }
    let is_always_silent = records.runs.iter().all(|it| it.trace.output.trim().is_empty());
    if is_always_silent
        && records.runs.iter().all(|it| it.search.tilts.is_empty())
        && let Some(&line) = records.outline.uncalled_functions().last()
    {
        return Some(Fault::new(Evidence::NeverCalled, Lines::proven([line]), &run.trial));
    }
    let returned = (0..trace.steps.len()).rfind(|&it| trace.steps[it].returned.is_some());
    let dropped = returned.and_then(|step| {
        let (value, caller) = (trace.steps[step].returned.as_deref()?, trace.steps[trace.steps[step].call?].parent?);
        let is_of_the_search =
            run.search_loop().map_or(is_always_silent, |it| trace.lineage(it).any(|it| it == caller));
        let is_dropped =
            matches!(value, Value::Integer(_)) && records.node(run, caller)?.as_call().is_some() && is_of_the_search;
        let is_main = trace.statement(step).function.is_some_and(|it| trace.listing.functions[it].name == "main");
        let is_an_exit_code = is_main && *value == Value::Integer(0);
        (is_dropped && !is_an_exit_code)
            .then(|| run.proves(Evidence::NeverPrinted { value: value.to_string() }, [caller, step]))
    });
    dropped.or_else(|| {
        let mut lines = end_of_the_search(records, run);
        lines.extend(run.lines(trace.steps.len().checked_sub(1)));
        lines.extend(records.outline.statements().filter(|it| it.printed().is_some()).map(Node::line));
        (run.trial.right.path().is_none() || is_always_silent)
            .then(|| Fault::new(Evidence::NoAnswer, Lines::to_watch(lines), &run.trial))
    })
}
