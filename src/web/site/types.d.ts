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
  announce(news: News): void;
}

/** A problem's number, or the exercise. */
type TaskId = number | "tilt";

/** A failing board or a verdict, ahead of the report. */
interface News {
  html: InBothLanguages;
  board: string | null;
  mayShrink: boolean;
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
}

/** A report, as far as it is told. */
interface ReportStep {
  /** What it adds to the step before. */
  reveals: "board" | "cause" | "line";
  html: InBothLanguages;
  /** Those of every fault, the likeliest first. */
  lines: number[];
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

/** All that the judge's screen shows, beside the draft. */
interface JudgeState {
  /** The visitor chose the language, so typing does not change it. */
  isLanguageChosen: boolean;
  isSaved: boolean;
  /** It stands until the next change. */
  notice?: { text: string; tone?: "warn" | "bad" };
  /** What is being judged, or was last. */
  request?: JudgeRequest;
  /** Most of the text is new since then. */
  isReplaced: boolean;
  running?: { stop: AbortController; text: string; share?: number };
  /** What has been shown of the judgement under way, or of the latest, in order. */
  news: News[];
  /** `told` counts the steps that the visitor has asked for. */
  latest?: { judgement: Judgement; told: number };
  tellsAll: boolean;
  /** The visitor has been told what the example gives away. */
  isWarned: boolean;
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
  /** There are more boards. */
  isCut: boolean;
}
