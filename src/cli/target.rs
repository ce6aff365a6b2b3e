//! The files that commands write: whole or not at all, and never over an input.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::{Abort, input, output};

/// Linux's own bound.
const MOST_LINKS: usize = 40;

/// The files that a command reads.
pub struct Inputs(Vec<PathBuf>);

impl Inputs {
    pub fn of(paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        Self(paths.into_iter().map(Into::into).collect())
    }

    /// Under any name: through a link, in another case, or redirected to standard input.
    fn include(&self, path: &Path) -> bool {
        // Opening a pipe would wait for its writer.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let of_input = |path: &PathBuf| if input::is_dash(path) { Handle::stdin().ok() } else { handle(path) };
        handle(path).is_some_and(|output| self.0.iter().filter_map(of_input).any(|input| input == output))
    }
}

/// A file that a command will write, checked before the work starts.
pub struct Target {
    /// As the user named it.
    pub path: PathBuf,
    place: Place,
    force: bool,
}

#[derive(PartialEq, Eq)]
enum Place {
    StandardOutput,
    /// A device or a pipe is written through, since replacing it would destroy it.
    Device,
    /// Where it really lies, past any links.
    File(PathBuf),
}

impl Target {
    /// `-` is standard output.
    pub fn check(path: &Path, force: bool, inputs: &Inputs) -> Result<Self, Abort> {
        if input::is_dash(path) {
            return Ok(Self { path: path.into(), place: Place::StandardOutput, force });
        }
        if inputs.include(path) {
            return Err(Abort::NamedTwice(path.into()));
        }
        let check = || {
            let place = match path.symlink_metadata() {
                Ok(_) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
                Ok(_) if !force => return Err(io::ErrorKind::AlreadyExists.into()),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => place_of(path)?,
            };
            if let Place::File(real) = &place {
                draft(real, b"")?;
            }
            Ok(Self { path: path.into(), place, force })
        };
        check().map_err(|error| Abort::at_path(path, error))
    }

    pub fn is_standard_output(&self) -> bool {
        self.place == Place::StandardOutput
    }

    /// Refuses two outputs in one place.
    pub fn check_apart(&self, other: &Self) -> Result<(), Abort> {
        let is_same =
            self.place != Place::Device && self.place == other.place || Inputs::of([&self.path]).include(&other.path);
        if is_same { Err(Abort::NamedTwice(other.path.clone())) } else { Ok(()) }
    }

    pub fn write(&self, content: &str) -> Result<(), Abort> {
        if self.is_standard_output() {
            return output::print(content);
        }
        self.place(content.as_bytes(), self.draft(content.as_bytes())?)
    }

    fn draft(&self, content: &[u8]) -> Result<Option<TempPath>, Abort> {
        let Place::File(real) = &self.place else { return Ok(None) };
        draft(real, content).map(Some).map_err(|error| Abort::at_path(&self.path, error))
    }

    fn place(&self, content: &[u8], draft: Option<TempPath>) -> Result<(), Abort> {
        let placed = match (&self.place, draft) {
            (Place::File(real), Some(draft)) if self.force => draft.persist(real).map_err(|failed| failed.error),
            (Place::File(real), Some(draft)) => draft.persist_noclobber(real).map_err(|failed| failed.error),
            _ => fs::write(&self.path, content),
        };
        placed.map_err(|error| Abort::at_path(&self.path, error))
    }
}

fn place_of(path: &Path) -> io::Result<Place> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        // `/dev/stdout` leads through here to a file that the shell holds open.
        if folder.starts_with("/proc")
            || folder == Path::new("/dev/fd")
            || path.metadata().is_ok_and(|it| !it.is_file())
        {
            return Ok(Place::Device);
        }
        match path.read_link() {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Place::File(folder.join(path.file_name().unwrap_or_default()))),
        }
    }
    Err(path.metadata().err().unwrap_or_else(|| io::ErrorKind::InvalidInput.into()))
}

/// A file beside `real` that can take its place in one step.
fn draft(real: &Path, content: &[u8]) -> io::Result<TempPath> {
    // Opened by hand so that it gets a normal file's permissions, not a temporary file's.
    let mut draft =
        tempfile::Builder::new().prefix(".marbles-").make_in(real.with_file_name(""), |path| File::create_new(path))?;
    draft.write_all(content)?;
    if let Ok(old) = real.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft.into_temp_path())
}

/// A folder that a command fills.
pub struct Folder<'a> {
    pub path: &'a Path,
    pub force: bool,
    pub inputs: &'a Inputs,
    /// What the command left there before. It goes, and nothing else does.
    pub earlier: Vec<PathBuf>,
}

impl Folder<'_> {
    /// Finds out whether files of these names can be written, and leaves nothing behind.
    pub fn try_out(&self, names: Vec<String>) -> Result<(), Abort> {
        let paths: Vec<PathBuf> = names.iter().map(|name| self.path.join(name)).collect();
        let missing: BTreeSet<&Path> =
            paths.iter().flat_map(|it| it.ancestors().skip(1)).filter(|it| !it.exists()).collect();
        let checked = self.check(names).map(drop);
        missing.into_iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
        checked
    }

    /// Makes the folders for files of these names, and finds out whether they can be written.
    fn check(&self, names: impl IntoIterator<Item: AsRef<Path>>) -> Result<Vec<Target>, Abort> {
        if let Some(input) = self.earlier.iter().find(|path| self.inputs.include(path)) {
            return Err(Abort::NamedTwice(input.clone()));
        }
        if let Some(path) = self.earlier.first().filter(|_| !self.force) {
            return Err(Abort::at_path(path, io::ErrorKind::AlreadyExists.into()));
        }
        let check = |path: PathBuf| {
            let folder = path.parent().unwrap_or(self.path);
            let not_a_folder = |error| if folder.is_file() { io::ErrorKind::NotADirectory.into() } else { error };
            fs::create_dir_all(folder).map_err(|error| Abort::at_path(folder, not_a_folder(error)))?;
            Target::check(&path, self.force, self.inputs)
        };
        names.into_iter().map(|name| check(self.path.join(name))).collect()
    }

    /// Every file is written in full before any takes its place, so a full disk changes nothing.
    pub fn write(&self, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), Abort> {
        let targets = self.check(files.iter().map(|(name, _)| name))?;
        let contents = || targets.iter().zip(files).map(|(target, (_, content))| (target, content.as_ref()));
        let drafts: Vec<_> = contents().map(|(target, content)| target.draft(content)).collect::<Result<_, _>>()?;
        for stale in self.earlier.iter().filter(|path| targets.iter().all(|target| target.path != **path)) {
            fs::remove_file(stale).map_err(|error| Abort::at_path(stale, error))?;
        }
        contents().zip(drafts).try_for_each(|((target, content), draft)| target.place(content, draft))?;
        for stale in &self.earlier {
            // This fails for a folder that still holds anything, as it should.
            let emptied = stale.ancestors().skip(1).take_while(|folder| *folder != self.path);
            emptied.for_each(|folder| _ = fs::remove_dir(folder));
        }
        Ok(())
    }
}
