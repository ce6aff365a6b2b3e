//! How far a judgement has come.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Building,
    Suite,
    Hunting,
    Shrinking,
    Explaining,
    Mending,
    Following,
    Verifying,
    /// The program of an answer that the learner got elsewhere.
    Reviewing,
    Cutting,
    Measuring,
    Running,
    Recording,
    /// For a run that is taken to be stuck.
    Waiting,
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub stage: Stage,
    pub runs: usize,
    pub passed: usize,
    /// From then on, the boards that pass are an edited program's.
    pub has_failed: bool,
}

impl Progress {
    pub const START: Self = Self { stage: Stage::Building, runs: 0, passed: 0, has_failed: false };

    pub const fn enter(&mut self, stage: Stage) {
        let is_within_a_check = self.has_failed && matches!(stage, Stage::Suite | Stage::Hunting);
        if !is_within_a_check {
            self.stage = stage;
        }
    }

    pub fn count_run(&mut self, passed: Option<usize>) {
        self.runs += 1;
        self.passed = self.passed.max(passed.unwrap_or(0));
    }
}
