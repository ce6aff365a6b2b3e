/** What `data.rs` writes. A cell is `row * cols + col`; a direction is 0 to 3 for L, R, U, D. */
interface Game {
  rows: number;
  cols: number;
  /** A character for each cell: `#`, `.` or `O`. */
  ground: string;
  /** In the order in which breadth-first search finds them. */
  nodes: Position[];
  solution: number[];
  /** Null when there are too many positions, and `nodes` holds the solution's alone. */
  searches: Searches | null;
  maxPositions: number;
  words: Record<string, string>;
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

/** One of the page's three parts. */
interface Mode {
  /** Returns whether the key meant something. */
  onKey(event: KeyboardEvent): boolean;
  leave(): void;
}
