/** The build lists each runtime's files: where each lies under `runtimes`, and its size there. */
declare const RUNTIME_FILES: Record<RuntimeName, Record<string, { path: string; bytes: number }>>;
/** The build names these after their contents, so that a browser never mixes two versions. */
declare const ASSETS: { engine: string; worker: string; frame: string };

type InBothLanguages = Record<string, string>;

/** What the engine asks of the page while it judges. `null` means that the visitor pressed Stop. */
interface Host {
  build(order: BuildOrder): Promise<{ program?: number; said: string } | null>;
  run(request: RunRequest): Promise<Ran | null>;
  progress(texts: InBothLanguages): void;
}

interface JudgeRequest {
  text: string;
  name: string;
  language: string;
  problem: number;
  wantsFix: boolean;
}

interface Judgement {
  html: InBothLanguages;
  /** Those of `marbles judge --json`. */
  fields: { verdict: string | null; board: string | null; lines: number[] };
  /** The edited program. */
  fixed: string | null;
  canLookForFix: boolean;
}

interface Language {
  /** Its usual extension. */
  id: string;
  name: string;
  runtime: RuntimeName | null;
}

interface Statement {
  number: number;
  title: string;
  story: string;
  rules: string[];
  task: string;
  input: string[];
  output: string;
  samples: { input: string; output: string }[];
}

interface Answer {
  sentence: string;
  isSolved: boolean;
  /** Each problem's number and output, for a board within their constraints. */
  outputs: [number, string][];
}
