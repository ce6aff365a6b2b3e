//! A workshop that plays builds and runs back from a tape, or records them there.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::hash::{BuildHasher, Hash};
use std::io::{Read, Write};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use lzma_rust2::{XzOptions, XzReader, XzWriter};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::explain::{Built, Unbuilt, Workshop};
use crate::host::Shop;
use crate::judge::{Batch, Ending, Input, Job, Run, Runner};
use crate::submission::Purpose;

const STALE: &str = "not on the tape; record it again with MARBLES_RECORD=1 cargo test --lib recorded";
/// How long every run that ends is said to take.
const RUN_TIME: Duration = Duration::from_millis(1);

type Machine = <Shop as Workshop>::Runner;

/// Each entry is found by a hash of all that it depends on.
#[derive(Default, Serialize, Deserialize)]
pub struct Tape {
    is_cpp: bool,
    /// What the compiler said, if it refused.
    builds: BTreeMap<u64, Option<String>>,
    runs: BTreeMap<u64, (Ending, String, String)>,
}

impl Tape {
    pub fn load(path: &Path) -> Self {
        let mut text = String::new();
        XzReader::new(&std::fs::read(path).expect(STALE)[..], false).read_to_string(&mut text).unwrap();
        serde_json::from_str(&text).unwrap()
    }

    pub fn save(&self, path: &Path) {
        let mut writer = XzWriter::new(Vec::new(), XzOptions::with_preset(6)).unwrap();
        writer.write_all(&serde_json::to_vec(self).unwrap()).unwrap();
        std::fs::write(path, writer.finish().unwrap()).unwrap();
    }
}

fn key(of: impl Hash) -> u64 {
    FxBuildHasher.hash_one(of)
}

pub struct Studio {
    pub tape: Rc<RefCell<Tape>>,
    /// There is one only while recording.
    pub shop: Option<Shop>,
}

impl Studio {
    fn player(&self, build: u64, machine: Option<Machine>) -> Player {
        Player { tape: self.tape.clone(), build, machine, clock: Duration::ZERO }
    }
}

impl Workshop for Studio {
    type Runner = Player;
    type Error = Infallible;

    async fn build_original(&mut self) -> Result<Result<Vec<Built<Player>>, Unbuilt>, Infallible> {
        let mut machine = None;
        if let Some(shop) = &mut self.shop {
            let built = shop.build_original().await.unwrap().ok().and_then(|mut ways| ways.pop()).unwrap();
            self.tape.borrow_mut().is_cpp = built.is_cpp;
            machine = Some(built.runner);
        }
        let (runner, is_cpp) = (self.player(0, machine), self.tape.borrow().is_cpp);
        Ok(Ok(vec![Built { runner, notes: Vec::new(), obstacles: Vec::new(), is_cpp }]))
    }

    fn settle_on(&mut self, player: &Player) {
        if let Some((shop, machine)) = self.shop.as_mut().zip(player.machine.as_ref()) {
            shop.settle_on(machine);
        }
    }

    async fn build(&mut self, text: String, purpose: Purpose) -> Result<Player, String> {
        let (id, mut machine) = (key((&text, purpose as u8)), None);
        if let Some(shop) = &mut self.shop {
            let built = shop.build(text, purpose).await;
            self.tape.borrow_mut().builds.insert(id, built.as_ref().err().cloned());
            machine = built.ok();
        }
        let refusal = self.tape.borrow().builds.get(&id).expect(STALE).clone();
        refusal.map_or_else(|| Ok(self.player(id, machine)), Err)
    }
}

pub struct Player {
    tape: Rc<RefCell<Tape>>,
    build: u64,
    machine: Option<Machine>,
    clock: Duration,
}

impl Runner for Player {
    async fn run(&mut self, job: &Job<'_>) -> Batch {
        let key_of = |input: &Input| key((self.build, &input.text, input.controls_line(), job.setting as u8));
        let keys: Vec<u64> = job.inputs.iter().map(key_of).collect();
        let mut runs = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            if job.deadline.is_some_and(|deadline| self.clock >= deadline) {
                break;
            }
            let is_missing = !self.tape.borrow().runs.contains_key(key);
            if let Some(machine) = self.machine.as_mut().filter(|_| is_missing) {
                let is_last = &|later, run: &Run| (job.is_last)(index + later, run);
                let rest = machine.run(&Job { inputs: &job.inputs[index..], deadline: None, is_last, ..*job }).await;
                for (&key, run) in keys[index..].iter().zip(rest.runs) {
                    self.tape.borrow_mut().runs.entry(key).or_insert((run.ending, run.output, run.errors));
                }
            }
            let (ending, output, errors) = self.tape.borrow().runs.get(key).expect(STALE).clone();
            let time = if ending == Ending::OutOfTime { job.time_limit } else { RUN_TIME };
            self.clock += time;
            runs.push(Run { ending, output, errors, time });
            if (job.is_last)(index, &runs[index]) {
                break;
            }
        }
        Batch { runs, clock: self.clock, is_stopped: false }
    }

    fn has_shortcut(&self) -> bool {
        true
    }
}
