/** What `data.rs` writes. A cell is `row * cols + col`; a direction is 0 to 3 for L, R, U, D. */
interface Game {
  rows: number;
  cols: number;
  /** A character for each cell: `#`, `.` or `O`. */
  ground: string;
  /** The start comes first. */
  nodes: Position[];
}

/** A game whose positions are in the order in which breadth-first search finds them. */
interface Study extends Game {
  solution: number[];
  isOutOfBudget: boolean;
  /** Null when there are too many positions, and `nodes` holds the solution's alone. */
  searches: Searches | null;
  maxPositions: number;
}

interface Position {
  cells: number[];
  /** `R` or `B` for each of `cells`. */
  colours: string;
  needed: number | null;
  tilts: (Tilt | null)[];
}

interface Tilt {
  to: number | "won" | "lost";
  /** Where each marble comes to rest or drops. */
  ends: number[];
}

interface Searches {
  limit: number;
  breadthFirst: number;
  backtrack: number;
  gaveUp: boolean;
  unpruned: number | null;
  /** Each tilt that backtracking tried: the position and the direction. */
  trace: [number, number][];
  isTraceWhole: boolean;
}

/** A tilt and the position that it was made from. */
interface Move {
  from: number;
  direction: number;
}

/** One thing that breadth-first search does. */
interface Deed {
  kind: "start" | "take" | "new" | "seen" | "still" | "lost" | "won" | "empty";
  /** The position in hand, or -1 before the first. */
  from: number;
  direction: number;
  /** How many positions are known by now. */
  found: number;
}

/** The fewest tilts that win from a position, and the first of them. */
interface Advice {
  needed: number | "never" | "unknown";
  direction?: number;
}

/** Whoever knows the rules: the page's stored graph, or the site's engine. */
interface Referee {
  game: Game;
  tilt(move: Move): Tilt;
  advise(node: number, signal: AbortSignal): Promise<Advice>;
}

/** Something that can be shown. */
interface Part {
  root: HTMLElement;
  /** Returns whether the key meant something. */
  onKey?(event: KeyboardEvent): boolean;
  /** Stops its timers and searches. */
  leave?(): void;
}

type Tone = "" | "good" | "bad" | "warn";
type ModeName = "play" | "watch" | "understand";

interface GameOptions {
  /** There is none where the board cannot be played. */
  referee?: Referee;
  study(signal: AbortSignal): Promise<Study>;
  /** The name under which a reload finds the game and the tab again. */
  id: string;
  /** Whether it is the main thing on the screen, and so takes the keys without having the focus. */
  isMain: boolean;
  modes?: ModeName[];
  /** Told of a win. What it returns is offered beside it. */
  onWin?(isShortest: boolean): HTMLElement | undefined;
}

/** A cell as the program names it, which may be off the board. */
interface Spot {
  row: number;
  col: number;
}

/** Names and values are numbers in the recording's lists of them, and a writer is a step. */
interface RecordedStep {
  line: number;
  scene: number;
  /** The step that entered the function that it is in. */
  call?: number;
  enters?: [func: number, caller: number | null];
  test?: boolean;
  gives?: number;
  reads?: [name: number, value: number, writer: number | null][];
  writes?: [name: number, value: number][];
  cells?: [spot: Spot, isWritten: boolean][];
  prints?: string;
}

interface RecordedVariable {
  name: string;
  function: number | null;
  isQueue: boolean;
  /** The value is null while the variable does not exist. */
  history: [step: number, value: number | null, writer: number][];
}

type Pin = [label: string, colour: "red" | "blue" | "either", spot: Spot];

/** One run of a program on one board. */
interface Recording {
  input: string;
  source: string[];
  steps: RecordedStep[];
  functions: [name: string, outer: number | null][];
  variables: RecordedVariable[];
  names: string[];
  values: [text: string, queue: [count: number, first: string[]] | null][];
  /** The input has no name. */
  grids: [name: string, rows: string[]][];
  pins: Pin[];
  /** The pin that was written last comes first. */
  scenes: [grid: number, ...pins: number[]][];
  movesLetters: boolean;
  tilts: number[];
  /** The step to open at. */
  first: number;
  /** A step at which the marbles are not where a tilt leaves them. One that drops is nowhere. */
  wrong: [step: number, direction: number, right: [red: Spot | null, blue: Spot | null]] | null;
  output: string;
  ending: "end" | "crash" | "cut";
  differs: boolean;
}

/** A variable as it is at one step. */
interface Held {
  name: string;
  text: string;
  queue: [count: number, first: string[]] | null;
  writer: number;
  isLocal: boolean;
}
