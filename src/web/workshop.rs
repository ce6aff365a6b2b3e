//! Builds a program, and rewritten copies of it, in the page's sandbox.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::pin::Pin;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::sandbox::{Program, Sandbox, started};
use crate::dialect::{PYTHON_HELPER, PYTHON_RECORDER};
use crate::explain::{Built, Unbuilt, Workshop};
use crate::judge::{BuildFailure, Examination, Failure, Limitation, Note, Stage};
use crate::submission::c_family::{self, Compilation, Compiler, STANDARDS};
use crate::submission::java::Classes;
use crate::submission::{Language, Purpose, Submission, files, language};

/// What a C or C++ program may keep on its stack. The browser's own limit on the depth of calls is apart.
const STACK: u64 = 64 << 20;
/// There is no sanitizer's library for WebAssembly, so this file answers the checks of array bounds.
const BOUNDS: (&str, &str) = ("marbles_bounds.c", include_str!("sandbox/bounds.c"));

/// What clang says of code that GCC on Linux builds.
const LACKS: [&str; 9] = [
    "variable-sized object may not be initialized",
    "'ext/",
    "'bits/",
    "'__gcd'",
    "'__lg'",
    "'__gnu_",
    "WASI lacks",
    "function signature mismatch",
    "undefined symbol: __cxa_",
];

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[tsify(rename = "RuntimeName")]
#[serde(rename_all = "lowercase")]
pub enum Runtime {
    Python,
    JavaScript,
    Clang,
    Java,
}

impl Runtime {
    pub fn of(language: &Language) -> Option<Self> {
        let runtimes = [
            (&language::PYTHON, Self::Python),
            (&language::JAVASCRIPT, Self::JavaScript),
            (&language::C, Self::Clang),
            (&language::CPP, Self::Clang),
            (&language::JAVA, Self::Java),
        ];
        runtimes.into_iter().find(|(known, _)| *known == language).map(|(_, runtime)| runtime)
    }
}

/// What the sandbox is asked to build.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BuildOrder<'a> {
    #[tsify(type = "RuntimeName")]
    runtime: Runtime,
    main: &'a str,
    files: BTreeMap<String, &'a str>,
    /// The compiler's.
    arguments: Vec<String>,
    uses_precompiled: bool,
}

pub struct Shop {
    tools: Tools,
    prepared: Option<Prepared>,
}

/// A build that goes on beside other work.
struct Prepared {
    order: (String, Purpose),
    made: Pin<Box<dyn Future<Output = Result<Built<Program>, String>>>>,
}

impl Shop {
    pub const fn new(sandbox: Rc<Sandbox>, runtime: Runtime) -> Self {
        Self { tools: Tools { sandbox, runtime, standard: None }, prepared: None }
    }
}

#[derive(Clone)]
struct Tools {
    sandbox: Rc<Sandbox>,
    runtime: Runtime,
    /// The C++ standard. There is none for C and the other languages.
    standard: Option<&'static str>,
}

impl Tools {
    /// Builds a text in the first way that works, and builds later copies in that way.
    async fn first_that_builds(&mut self, text: &str, purpose: Purpose) -> Result<Built<Program>, String> {
        let Submission { language, text: original, .. } = &self.sandbox.submission;
        let is_c = **language == language::C;
        let is_cpp = **language == language::CPP || is_c && language::looks_like_cpp(original);
        self.standard = is_cpp.then_some(STANDARDS[0]);
        let mut made = self.make(text, purpose).await;
        // A build takes seconds here, so only those are tried that the complaint speaks for.
        let others = match &made {
            Err(_) if is_c && self.standard.is_none() => &STANDARDS[..1],
            Err(said) if self.standard.is_some() && said.contains("is ambiguous") => &STANDARDS[1..2],
            Err(said) if self.standard.is_some() && said.contains("no member named") => &STANDARDS[1..3],
            _ => &[],
        };
        for &standard in others {
            self.standard = Some(standard);
            if let Ok(other) = self.make(text, purpose).await {
                made = Ok(other);
                break;
            }
        }
        let mut made = made?;
        made.runner.is_original = purpose == Purpose::Judging;
        made.notes.extend(self.standard.filter(|&standard| standard != STANDARDS[0]).map(Note::CppStandard));
        made.notes.extend((is_c && self.standard.is_some()).then_some(Note::BuiltAsCpp));
        Ok(made)
    }

    /// The error is what the compiler said.
    async fn make(&self, text: &str, purpose: Purpose) -> Result<Built<Program>, String> {
        let (mut files, mut arguments, mut obstacles) = (BTreeMap::new(), Vec::new(), Vec::new());
        let (name, text): (String, _) = match self.runtime {
            Runtime::JavaScript => ("main.js".into(), text.to_owned()),
            Runtime::Java => {
                let classes = Classes::of(text);
                (arguments, obstacles) = (vec![classes.qualified_main()], classes.obstacles());
                (format!("{}.java", classes.public_class), files::redirected(text, language::JAVA.openers))
            }
            Runtime::Python => {
                files.extend([PYTHON_HELPER, PYTHON_RECORDER].map(|(name, text)| (name.to_owned(), text)));
                ("main.py".into(), text.to_owned())
            }
            Runtime::Clang => {
                let compilation = Compilation::new(text, purpose, self.standard, Compiler::Browser);
                arguments = self.clang_arguments(&compilation, purpose);
                files.extend(compilation.files);
                files.insert(BOUNDS.0.to_owned(), BOUNDS.1);
                obstacles = compilation.obstacles;
                (compilation.name.into(), compilation.text)
            }
        };
        files.insert(name.clone(), &text);
        let uses_precompiled = self.standard == Some(STANDARDS[0]) && suits_precompiled_headers(&text);
        let order = BuildOrder { runtime: self.runtime, main: &name, files, arguments, uses_precompiled };
        let built = self.sandbox.build(&order).await.ok_or_else(String::new)?;
        let said = built.said.replace(&name, &self.sandbox.submission.name);
        let Some(number) = built.program else { return Err(said) };
        let program = Program {
            sandbox: self.sandbox.clone(),
            number,
            can_start_afresh: self.runtime == Runtime::JavaScript,
            names: (name, self.sandbox.submission.name.clone()),
            is_original: false,
            set_aside: if self.runtime == Runtime::Clang { STACK } else { 0 },
        };
        let notes = Vec::from_iter(c_family::warnings(&said, &self.sandbox.submission.name));
        Ok(Built { runner: program, notes, obstacles, is_cpp: self.standard.is_some() })
    }

    fn clang_arguments(&self, compilation: &Compilation, purpose: Purpose) -> Vec<String> {
        let mut flags =
            vec![if compilation.standard.is_some() { "clang++ -fno-exceptions" } else { "clang" }.to_owned()];
        flags.extend(compilation.flags.iter().cloned());
        flags.push(match purpose {
            Purpose::Judging => "-O1".into(),
            Purpose::Probing | Purpose::Switching | Purpose::Recording => "-O0".into(),
            Purpose::Sanitizing => format!("-O0 -Xclang -fsanitize=array-bounds {}", BOUNDS.0),
        });
        let memory = self.sandbox.memory() + STACK;
        flags.push(format!("-Wl,--stack-first,-z,stack-size={STACK},--max-memory={memory},--strip-all"));
        // A call that does not match its function would only trap when it is made.
        flags.push("-Wl,--fatal-warnings".into());
        flags.push("-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks".into());
        flags.push(compilation.name.into());
        flags.iter().flat_map(|flags| flags.split_whitespace()).map(Into::into).collect()
    }
}

impl Workshop for Shop {
    type Runner = Program;
    type Error = Infallible;

    async fn build_original(&mut self) -> Result<Result<Vec<Built<Program>>, Unbuilt>, Infallible> {
        self.tools.sandbox.enter(Stage::Building);
        let sandbox = self.tools.sandbox.clone();
        Ok(match self.tools.first_that_builds(&sandbox.submission.text, Purpose::Judging).await {
            Ok(built) => Ok(vec![built]),
            Err(_) if self.tools.sandbox.is_stopped() => Err(Unbuilt::default()),
            Err(said) => Err(unbuilt(self.tools.runtime, said)),
        })
    }

    fn caveats(&self, examination: &Examination) -> (Vec<Note>, Option<Limitation>) {
        let Some(trial) = examination.counterexample().map(|case| &case.trial) else { return (Vec::new(), None) };
        let met = self.tools.sandbox.limitation_on(&examination.form.input(&trial.board));
        let notes = Vec::from_iter((trial.failure == Some(Failure::Time)).then_some(Note::TimedInBrowser));
        (notes, met.or(trial.has_ended_late.then_some(Limitation::Speed)))
    }

    async fn build(&mut self, text: String, purpose: Purpose) -> Result<Program, String> {
        let made = match self.prepared.take_if(|it| it.order.1 == purpose).filter(|it| it.order.0 == text) {
            Some(prepared) => prepared.made.await,
            // The user's own text has not been built then.
            None if purpose == Purpose::Recording => self.tools.first_that_builds(&text, purpose).await,
            None => self.tools.make(&text, purpose).await,
        };
        made.map(|built| built.runner)
    }

    fn prepare(&mut self, text: String, purpose: Purpose) {
        let (tools, order) = (self.tools.clone(), (text.clone(), purpose));
        let made = Box::pin(started(async move { tools.make(&text, purpose).await }));
        self.prepared = Some(Prepared { order, made });
    }

    fn enter(&mut self, stage: Stage) {
        self.tools.sandbox.enter(stage);
    }
}

/// Whether `sandbox/common.hpp` saves time, and gives the program no stream that it has not included.
fn suits_precompiled_headers(text: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    has_any(&["<iostream>", "stdc++.h"])
        || has_any(&["<queue>", "<vector>", "<algorithm>"]) && !has_any(&["cin", "cout"])
}

fn unbuilt(runtime: Runtime, said: String) -> Unbuilt {
    let errors = || said.lines().filter(|line| line.contains("error: "));
    let limitation = match runtime {
        Runtime::Clang if errors().any(|line| line.contains("with exceptions disabled")) => {
            Some(Limitation::Exceptions)
        }
        Runtime::Clang => {
            errors().find(|line| LACKS.iter().any(|sign| line.contains(sign))).map(|it| Limitation::Lacks(it.into()))
        }
        Runtime::Java => said.split_once("TeaVM lacks: ").map(|(_, what)| Limitation::Lacks(what.trim().into())),
        Runtime::Python | Runtime::JavaScript => None,
    };
    let notes = Vec::from_iter((runtime == Runtime::Clang).then_some(Note::BuiltInBrowser));
    Unbuilt { failure: Some(BuildFailure::Rejected(said)), notes, limitation }
}
