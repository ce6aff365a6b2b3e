//! Makes one run at a time: in a new process, or in a helper that keeps the runtime warm.
//!
//! The streams are files, not pipes: no child can hold them open, and no reader can lag. A helper
//! says `ready`, and then for each line that it is sent, runs the program on `stdin.txt` in its
//! folder, writes `../stdout` and `../stderr`, and answers `exit CODE PEAK_BYTES`. The line has a
//! instrumented copy's controls. If a helper dies or says anything else, a new process makes that run.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::{self, Process, Watch};
use super::{HostError, Program, scratch};
use crate::judge::{Ending, Input, Limits, Run, Setting, Stream};
use crate::read::decode::decode;
use crate::submission::files;

/// What runtimes say when they, and not the judge, are first to notice.
const OUT_OF_MEMORY: [&str; 4] = ["OutOfMemoryError", "MemoryError", "heap out of memory", "std::bad_alloc"];
/// A helper that has failed this often is not started again.
const MOST_FAILURES: usize = 3;
const START_UP: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Station {
    helper: Option<Helper>,
    failures: usize,
    /// Of its runs in new processes.
    pub most_memory: Option<u64>,
}

impl Station {
    /// Gives `None` if `is_cancelled` came first.
    pub fn run(
        &mut self,
        program: &Program,
        input: &Input,
        setting: Setting,
        limits: Limits,
        scratch: &Path,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, HostError> {
        if let Some(arguments) = &program.warm_arguments
            && setting == Setting::Quick
            && self.failures < MOST_FAILURES
        {
            let helper = match self.helper.take() {
                Some(helper) => Some(helper),
                None => Helper::start(program, arguments, scratch, is_cancelled)?,
            };
            if helper.is_none() && is_cancelled() {
                return Ok(None);
            }
            if let Some(mut helper) = helper {
                let started = Instant::now();
                let ending = helper.run(input, limits, is_cancelled)?;
                if !helper.has_failed {
                    let run = ending.map(|it| helper.desk.collect(program, it, started.elapsed(), setting));
                    self.helper = matches!(ending, Some(Ending::Exited(_) | Ending::Signalled(_))).then_some(helper);
                    return run.transpose();
                }
            }
            self.failures += 1;
        }
        self.run_fresh(program, input, setting, limits, scratch, is_cancelled)
    }

    fn run_fresh(
        &mut self,
        program: &Program,
        input: &Input,
        setting: Setting,
        limits: Limits,
        scratch: &Path,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, HostError> {
        let desk = Desk::new(scratch)?;
        desk.lay_out(input, setting)?;
        for entry in &program.links {
            process::link(entry, desk.folder.join(entry.file_name().unwrap_or_default()))?;
        }
        let mut command = program.command(&program.arguments, &desk.folder);
        command
            .env("MARBLES_CONTROLS", input.controls_line())
            .stdin(File::open(desk.folder.join(files::STANDARD_INPUT))?);
        command.stdout(File::create(desk.path(Stream::Output))?).stderr(File::create(desk.path(Stream::Errors))?);
        let mut process = Process::start(&mut command, Some(limits))?;
        let started = Instant::now();
        let ending = Watch { limits, flood: &|| desk.flood(), is_cancelled }.until_exit(&mut process)?;
        let time = started.elapsed();
        self.most_memory = self.most_memory.max(process.peak_memory);
        drop(process);
        ending.map(|ending| desk.collect(program, ending, time, setting)).transpose()
    }
}

/// The files of a run.
struct Desk {
    root: TempDir,
    /// The program's working folder.
    folder: PathBuf,
}

impl Desk {
    const STREAMS: [Stream; 3] = [Stream::Output, Stream::Errors, Stream::OutputFile];

    fn new(scratch: &Path) -> io::Result<Self> {
        let root = tempfile::tempdir_in(scratch)?;
        let folder = root.path().join("run");
        fs::create_dir(&folder)?;
        Ok(Self { root, folder })
    }

    fn path(&self, stream: Stream) -> PathBuf {
        match stream {
            Stream::Output => self.root.path().join("stdout"),
            Stream::Errors => self.root.path().join("stderr"),
            Stream::OutputFile => self.folder.join(files::OUTPUT),
        }
    }

    fn lay_out(&self, input: &Input, setting: Setting) -> io::Result<()> {
        // Windows keeps a file that the last run left open, but lets it be emptied.
        for stream in Self::STREAMS.map(|stream| self.path(stream)) {
            if fs::remove_file(&stream).is_err() && stream.exists() {
                File::create(stream)?;
            }
        }
        let names = [files::STANDARD_INPUT, files::INPUT];
        for name in if setting == Setting::WithoutFiles { &names[..1] } else { &names } {
            // Writing over a file makes some file systems flush it to the disk.
            _ = fs::remove_file(self.folder.join(name));
            fs::write(self.folder.join(name), &input.text)?;
        }
        Ok(())
    }

    fn flood(&self) -> Option<Stream> {
        Self::STREAMS.into_iter().find(|&it| self.path(it).metadata().is_ok_and(|file| file.len() > it.most_bytes()))
    }

    /// Of a long text only the start and the end, where a crash or a log is.
    fn text(&self, stream: Stream) -> io::Result<String> {
        const START: u64 = 4096;
        let (path, mut bytes) = (self.path(stream), Vec::new());
        if !path.is_file() {
            return Ok(String::new());
        }
        let (mut file, end) = (File::open(path)?, Stream::Output.most_bytes());
        let length = file.metadata()?.len();
        if length <= START + end {
            file.take(START + end).read_to_end(&mut bytes)?;
            return Ok(decode(&bytes).into_owned());
        }
        (&file).take(START).read_to_end(&mut bytes)?;
        file.seek(SeekFrom::Start(length - end))?;
        file.take(end).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn collect(&self, program: &Program, ending: Ending, time: Duration, setting: Setting) -> Result<Run, HostError> {
        // What a program prints to a full disk is lost, and it may crash for that.
        scratch::check_room(self.root.path(), scratch::FOR_A_RUN)?;
        let (mut output, mut errors) = (self.text(Stream::Output)?, self.text(Stream::Errors)?);
        if output.is_empty() && setting != Setting::WithoutFiles {
            output = self.text(Stream::OutputFile)?;
        }
        if let Some(copy) = &program.copy {
            errors = copy.as_users(&errors);
        }
        let has_crashed = matches!(ending, Ending::Exited(_) | Ending::Signalled(_)) && ending != Ending::Exited(0);
        let ending = match self.flood() {
            Some(stream) => Ending::Flooded(stream),
            None if has_crashed && OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) => Ending::OutOfMemory,
            None => ending,
        };
        Ok(Run { ending, output, errors, time })
    }
}

struct Helper {
    // The order of the fields ends the process before its folder is removed.
    process: Process,
    requests: ChildStdin,
    answers: Receiver<String>,
    has_failed: bool,
    desk: Desk,
}

impl Helper {
    fn start(
        program: &Program,
        arguments: &[OsString],
        scratch: &Path,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Self>> {
        /// Most runtimes are ready by then, and are kept even if this run is no longer wanted.
        const A_WHILE: Duration = Duration::from_millis(400);
        let desk = Desk::new(scratch)?;
        let mut command = program.command(arguments, &desk.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Process::start(&mut command, None)?;
        let (requests, lines) = process.pipes().expect("both were asked for");
        let (sender, answers) = mpsc::sync_channel(1);
        // A program that gets at this pipe must not fill our memory through it.
        let lines = BufReader::new(lines.take(Stream::Errors.most_bytes())).lines();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let (started, mut answer) = (Instant::now(), answers.recv_timeout(A_WHILE));
        while answer == Err(RecvTimeoutError::Timeout) && started.elapsed() < START_UP && !is_cancelled() {
            answer = answers.recv_timeout(A_WHILE / 8);
        }
        let is_ready = answer.is_ok_and(|line| line == "ready");
        Ok(is_ready.then_some(Self { process, requests, answers, has_failed: false, desk }))
    }

    fn run(&mut self, input: &Input, limits: Limits, is_cancelled: &dyn Fn() -> bool) -> io::Result<Option<Ending>> {
        /// Starting a helper anew takes longer than most runs do.
        const WORTH_WAITING: Duration = Duration::from_millis(100);
        self.desk.lay_out(input, Setting::Quick)?;
        self.has_failed = self.requests.write_all(format!("{}\n", input.controls_line()).as_bytes()).is_err();
        let started = Instant::now();
        let is_cancelled = &|| started.elapsed() > WORTH_WAITING && is_cancelled();
        let watch = Watch { limits, flood: &|| self.desk.flood(), is_cancelled };
        watch.until(&mut self.process, |_, patience| {
            let ending = match self.answers.recv_timeout(patience) {
                Ok(line) => ending_in(&line, limits),
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => None,
            };
            self.has_failed |= ending.is_none();
            Ok(ending.or(Some(Ending::Exited(1))))
        })
    }
}

/// A negative code is a signal.
fn ending_in(answer: &str, limits: Limits) -> Option<Ending> {
    let (code, peak) = answer.strip_prefix("exit ")?.split_once(' ')?;
    Some(match code.parse().ok()? {
        _ if peak.parse::<u64>().ok()? > limits.memory => Ending::OutOfMemory,
        code @ 0.. => Ending::Exited(code),
        signal => Ending::Signalled(process::signal(-signal)),
    })
}
