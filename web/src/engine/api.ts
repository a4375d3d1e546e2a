// What the page and `crates/ninefold-wasm` say to each other. Cells are indices in reading order,
// a blank is 0, and a set of digits is a mask in which bit 0 stands for 1.

/** `boxRows` is 1 in a Latin square. */
export type Shape = { side: number; boxRows: number };
export type Grid = {
  shape: Shape;
  givens: number[];
  /** Empty without restrictions. */
  allowed: number[];
  /** Empty for plain numbers. */
  symbols: string[];
  /** A variant's rules, in a text that only the engine reads. Empty for plain Sudoku. */
  rules: string;
};
/** A puzzle with its title and its setter's words. While it has warnings, it gets no verdict. */
export type Sheet = { grid: Grid; label: string; prose: string; warnings: string[] };
export type Marks = { entries: number[]; notes: number[] };
export type Game = Marks & { grid: Grid };
export type Candidate = { cell: number; digit: number };
export type Link = { from: Candidate; to: Candidate; isStrong: boolean };
/** `variant` is empty for plain Sudoku. A killer has no levels, and is ordered with an empty one. */
export type Kind = { variant: string; levels: string[] };
export type Order = { shape: Shape; variant: string; level: string; seed: number };
export type SearchOrder = "first" | "fewest";

export type PuzzleRecord = { sheet: Sheet; marks: Marks | null } | { error: string };
export type Reading = { records: PuzzleRecord[]; hasMore: boolean };
export type Inspection = {
  /** With the breaches of a variant's rules. */
  clashes: { text: string; cells: number[] }[];
  candidates: number[];
  isSolved: boolean;
};
export type Verdict =
  | { status: "unique"; solution: number[]; level: string | null }
  | { status: "multiple"; solution: number[] }
  | { status: "none" };
/** `ninefold_print::screen` says what each part is. */
export type Illustration = {
  under: string;
  over: string;
  span: number;
  corner: [number, number];
  clearance: [number, number];
  key: [string | null, string][];
  cells: string[];
};
export type Repair = { text: string; cells: number[]; givens: number[] };
export type Step = {
  text: string;
  isSingle: boolean;
  /** The grid before the step. */
  values: number[];
  candidates: number[];
  pattern: Candidate[];
  placements: Candidate[];
  eliminations: Candidate[];
  links: Link[];
  houseCells: number[];
};
export type Hint = { texts: string[]; step: Step | null; mistakes: number[] };
export type Scene = {
  event: "ready" | "place" | "takeBack" | "solved" | "exhausted";
  cell: number;
  digit: number;
  values: number[];
  takenBack: number[];
  depth: number;
  placements: number;
  backtracks: number;
};
export type Contents =
  { puzzle: Sheet } | { blank: [Shape, number] } | { worksheet: [Order, number] };
type Printing = { contents: Contents; paper: string; title: string; answers: boolean };

/** Each request's argument, and its reply. */
export type Api = {
  shapes: [null, Shape[]];
  kinds: [null, Kind[]];
  read: [Uint8Array, Reading];
  inspect: [Game, Inspection];
  illustrate: [Grid, Illustration];
  judge: [Grid, Verdict];
  repair: [Grid, Repair[]];
  line: [Sheet, string];
  generate: [Order, Grid];
  mistakes: [Game, number[]];
  hint: [Game, Hint];
  explain: [Grid, Step[]];
  startWatch: [{ grid: Grid; order: SearchOrder }, Scene];
  advanceWatch: [number, Scene];
  pdf: [Printing, Uint8Array<ArrayBuffer>];
  svg: [Grid, Uint8Array<ArrayBuffer>];
};

export type Request = { id: number; name: keyof Api; argument: unknown };
/** After an error that `isFatal`, the worker cannot be trusted. */
export type Reply = { id: number; value?: unknown; error?: string; isFatal?: boolean };
