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
