//! What every toolchain needs: a folder, a tool that works, and a way to run it.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Toolchain;
use crate::host::machine::Context;
use crate::host::process::{Process, Watch};
use crate::host::program::ScratchCopy;
use crate::host::{HostError, Program, scratch};
use crate::judge::{BuildFailure, Ending, Limits, Stream};
use crate::read::decode::decode;
use crate::submission::{Purpose, Submission};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 3 << 30 };
const PROBE_LIMITS: Limits = Limits { time: Duration::from_secs(10), ..COMPILER_LIMITS };

const NO_ROOM: [&str; 3] = ["no space left on device", "not enough space on the disk", "disk quota exceeded"];

pub enum BuildError {
    Failed(BuildFailure),
    Interrupted,
    Host(HostError),
}

impl<E: Into<HostError>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Host(error.into())
    }
}

/// The choices that made the user's file build, so that its copies need not find them again.
#[derive(Clone, Default)]
pub struct Recipe {
    pub tool: Option<Tool>,
    /// The C++ standard.
    pub standard: Option<&'static str>,
}

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    /// What it said when it was probed.
    pub version: String,
}

pub struct Builder<'a> {
    pub folder: PathBuf,
    pub submission: &'a Submission,
    pub context: &'a Context,
    pub purpose: Purpose,
    pub recipe: &'a Recipe,
    pub is_needless: &'a AtomicBool,
}

impl Builder<'_> {
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, BuildError> {
        let path = self.folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        std::fs::write(&path, text)?;
        Ok(path)
    }

    pub fn write_copy(&self, name: &str, text: &str) -> Result<ScratchCopy, BuildError> {
        self.write(name, text)?;
        Ok(ScratchCopy { folder: self.folder.clone(), name: name.into(), users_name: self.submission.name.clone() })
    }

    /// The executable that a compiler is to write.
    pub fn executable(&self, copy: ScratchCopy) -> Program {
        let executable = self.folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        Program { executable, copy: Some(copy), ..Program::default() }
    }

    /// The first of a toolchain's tools that works.
    pub fn tool(&self, toolchain: &'static Toolchain, probe: &[&str]) -> Result<Tool, BuildError> {
        let found = self.recipe.tool.clone().or_else(|| self.working(toolchain.tools, probe).next());
        found.ok_or_else(|| self.missing(toolchain))
    }

    pub fn missing(&self, toolchain: &'static Toolchain) -> BuildError {
        if self.context.is_stopped() { BuildError::Interrupted } else { HostError::NoToolchain(toolchain).into() }
    }

    /// Those on PATH that answer the probe with a version. Windows and macOS come with stubs that
    /// only offer to install the tool.
    pub fn working(&self, names: &[&str], probe: &[&str]) -> impl Iterator<Item = Tool> {
        let paths = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
        paths.filter_map(move |path| {
            let path = std::path::absolute(path).ok()?;
            let version = self.run(&Program::new(&path, probe), PROBE_LIMITS).ok()?;
            let has_number = version.as_bytes().windows(3).any(|it| it[0].is_ascii_digit() && it[1] == b'.')
                || version.trim_end().ends_with(|it: char| it.is_ascii_digit());
            has_number.then_some(Tool { path, version })
        })
    }

    /// Runs a compiler on the copy, and gives what it said.
    pub fn compile(&self, compiler: &Program, copy: &ScratchCopy) -> Result<String, BuildError> {
        match self.run(compiler, COMPILER_LIMITS) {
            Ok(said) => Ok(copy.as_users(&said)),
            Err(BuildError::Failed(BuildFailure::Rejected(said))) => Err(rejected(copy.as_users(&said))),
            Err(error) => Err(error),
        }
    }

    fn run(&self, tool: &Program, limits: Limits) -> Result<String, BuildError> {
        let mut command = tool.command(&tool.arguments, &self.folder);
        // A compiler that is killed leaves its temporary files. GCC on Windows reads only the last two.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, &self.folder)));
        let mut said = tempfile::tempfile_in(&self.folder)?;
        command.stdin(Stdio::null()).stdout(said.try_clone()?).stderr(said.try_clone()?);

        let started = Instant::now();
        let mut process = Process::start(&mut command, Some(limits))?.never_idle();
        let is_flooding = || said.metadata().is_ok_and(|file| file.len() > Stream::Output.most_bytes());
        let flood = &|| is_flooding().then_some(Stream::Output);
        let is_cancelled = &|| self.context.is_stopped() || self.is_needless.load(Relaxed);
        let ending = Watch { limits, flood, is_cancelled }.until_exit(&mut process)?;
        drop(process);

        let mut bytes = Vec::new();
        said.rewind()?;
        said.take(Stream::Output.most_bytes()).read_to_end(&mut bytes)?;
        let said = decode(&bytes).replace("\r\n", "\n");
        let ending = ending.ok_or(BuildError::Interrupted)?;
        if ending == Ending::Exited(0) {
            return Ok(said);
        }
        scratch::check_room(&self.folder, scratch::FOR_A_BUILD)?;
        // A compiler removes what it has half written, so there may be room again. It may also quote the source.
        let is_about_room =
            |line: &str| NO_ROOM.iter().any(|it| line.to_lowercase().trim_end_matches(['.', ')', '\'']).ends_with(it));
        Err(match ending {
            _ if said.lines().any(|line| is_about_room(line) && !line.starts_with(' ')) => scratch::no_room().into(),
            Ending::Exited(code) if said.trim().is_empty() => HostError::SilentCompiler(code).into(),
            // GCC's driver outlives the compiler proper.
            Ending::Exited(_) if said.contains("signal terminated program") => HostError::KilledCompiler.into(),
            Ending::Exited(_) | Ending::Flooded(_) => rejected(said),
            Ending::Signalled(_) => HostError::KilledCompiler.into(),
            Ending::OutOfTime => HostError::HungCompiler(started.elapsed()).into(),
            Ending::OutOfMemory => BuildError::Failed(BuildFailure::OutOfMemory),
        })
    }
}

pub const fn rejected(said: String) -> BuildError {
    BuildError::Failed(BuildFailure::Rejected(said))
}

pub fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The first choice that builds. If none does, the complaint about the first.
pub fn first_to_build<T>(
    choices: impl IntoIterator<Item = T>,
    build: impl Fn(T) -> Result<Program, BuildError>,
) -> Result<Program, BuildError> {
    let mut complaint = None;
    for choice in choices {
        match build(choice) {
            Err(BuildError::Failed(BuildFailure::Rejected(said))) => complaint = complaint.or(Some(said)),
            Err(BuildError::Host(HostError::NoToolchain(_))) if complaint.is_some() => {}
            result => return result,
        }
    }
    Err(rejected(complaint.unwrap_or_default()))
}
