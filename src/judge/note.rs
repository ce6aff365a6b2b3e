//! What the way in which a program was built and run means for its verdict.

/// Something about how the program was built or run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    BuiltAsCpp,
    CppStandard(&'static str),
    PyPy,
    CPython,
    /// The time limit was met in a browser, where programs run more slowly.
    TimedInBrowser,
    /// It did not build with the browser's compiler, which is not that of online judges.
    BuiltInBrowser,
    /// What the compiler said of a program that it built.
    Warnings(String),
}

/// A limit of the browser's that a program met, and that an online judge does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Limitation {
    Stack,
    Speed,
    Exceptions,
    /// A library or an extension of the language, with what was said of it.
    Lacks(String),
}
