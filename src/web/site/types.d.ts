/** The build lists each runtime's files: where each lies under `runtimes`, and its size there. */
declare const RUNTIME_FILES: Record<RuntimeName, Record<string, { path: string; bytes: number }>>;
/** The build names these after their contents, so that a browser never mixes two versions. */
declare const ASSETS: { engine: string; worker: string; frame: string };
/** All that a visit needs but the page and the runtimes. Only the service worker has it. */
declare const SITE_FILES: string[];

type InBothLanguages = Record<string, string>;

/** What the engine asks of the page while it judges. `null` means that the visitor pressed Stop. */
interface Host {
  build(order: BuildOrder): Promise<{ program?: number; said: string } | null>;
  run(request: RunRequest): Promise<Ran | null>;
  progress(texts: InBothLanguages): void;
  announce(news: News | Hints): void;
}

/** A problem's number, or the exercise. */
type TaskId = number | "tilt";

/** A failing board or a verdict, ahead of the report. */
interface News {
  html: InBothLanguages;
  board: string | null;
  mayShrink: boolean;
  watchable: Watchable[];
}

/** The report as far as it is known, while the search for faults goes on. */
interface Hints {
  judgement: Judgement;
}

interface JudgeRequest {
  text: string;
  name: string;
  language: string;
  problem: TaskId;
  wantsFix: boolean;
  tellsAll: boolean;
  /** With these, the program is only run on them. */
  boards?: string;
  /** With this, its run on that board is recorded. */
  watched?: Watchable;
}

/** A board of a report, with what the engine knows of the program's run on it. */
interface Watchable {
  form: unknown;
  sitting: { input: string };
}

type Wish = "judge" | "fix" | "run" | Watchable;

/** A report, as far as it is told. */
interface ReportStep {
  /** What it adds to the step before. */
  reveals: "board" | "cause" | "line";
  html: InBothLanguages;
  /** Those of every fault, the likeliest first. */
  lines: number[];
  watchable: Watchable[];
}

interface Judgement {
  steps: ReportStep[];
  /** Those of `marbles judge --json`. */
  fields: { verdict: string | null };
  needsTheCommand: boolean;
  board: string | null;
  /** The edited program. */
  fixed: string | null;
  canLookForFix: boolean;
}

/** A message's key with its values, or what the engine has worded already. */
type Words = string | [key: string, n?: number | string, m?: number | string];

interface Draft {
  text: string;
  language: string;
  problem: TaskId;
  /** The file's. */
  name?: string;
  /** Which of the browser's tabs wrote it, if it comes from storage. */
  tab?: string;
}

/** The editor's new text, and how many characters came and went. */
interface Edit {
  text: string;
  inserted: number;
  removed: number;
}

/** What the judge's state is told of the engine and the browser. It never changes. */
interface Setup {
  /** A runtime is null where the site was built without it. */
  languages: Language[];
  tasks: { id: TaskId; samples: string }[];
  example: string;
  mostSourceBytes: number;
  languageOf(text: string): string | undefined;
  isBrowserTooOld(runtime: RuntimeName): boolean;
  faultOfBoards(boards: string, task: TaskId): string | undefined;
}

type ResultKind = "judge" | "run" | "watch";
type RunBoxKind = "boards" | "drills";

/** What one press of Judge, of Run or of "Watch it run" has brought so far. */
interface Result {
  kind: ResultKind;
  request: JudgeRequest;
  /** What was shown ahead of the report, in order. */
  news: News[];
  judgement?: Judgement;
  recording?: Recording;
  /** The visitor asked to watch the failing board while the judgement still had the sandbox. */
  isWatchWanted?: boolean;
  /** The judgement is one of hints that this work has found. */
  isProvisional?: boolean;
  /** How many steps of help the visitor has asked for. */
  told: number;
  /** Most of the editor's text is new, or has gone, since the request. */
  isReplaced: boolean;
  /** The draft was no longer the request's when the judgement came. */
  wasChangedMeanwhile: boolean;
}

/** What the screen is to bring into view. Each new object is one such request. */
interface Sight {
  of: "verdict" | "step" | "fix" | "dock" | "run-box";
}

/** All that the judge's screen shows. */
interface JudgeState {
  setup: Setup;
  /** These three are replaced and never changed in place, by which storage tells what to write. */
  draft: Draft;
  earlier: Draft[];
  runTexts: Partial<Record<RunBoxKind, string>>;
  tellsAll: boolean;
  isSaved: boolean;
  /** The visitor chose the language, so typing does not change it. */
  isLanguageChosen: boolean;
  /** The visitor has been told what the example gives away. */
  isWarned: boolean;
  /** It stands until the draft changes. */
  notice?: { words: Words; tone?: Tone };
  running?: { kind: ResultKind; words: Words; share?: number; isStopping: boolean };
  results: Partial<Record<ResultKind, Result>>;
  tab: ResultKind;
  sight?: Sight;
}

interface Language {
  /** Its usual extension. */
  id: string;
  name: string;
  runtime: RuntimeName | null;
  /** For the exercise. */
  starter: string | null;
}

interface Statement {
  id: TaskId;
  title: string;
  story: string;
  rules: string[];
  task: string;
  input: string[];
  output: string;
  samples: { board: string; input: string; output: string }[];
}

interface Answer {
  sentence: string;
  isSolved: boolean;
  /** Each problem's number and output, for a board within their constraints. */
  outputs: [number, string][];
}

interface Paste {
  boards: string[];
  errors: string[];
  /** How many more boards cannot be read. */
  moreErrors: number;
  /** There are more boards. */
  isCut: boolean;
}
