// A value with undo and redo. It is plain data and keeps only what changed, so it can be stored.

const MOST_STEPS = 1000;

/** A path into the value, such as `["entries", "4"]`, and what to put there. */
type Change = [path: string[], value: unknown];
/** `cell` is where the cursor was when the edit was made. */
type Step = { changes: Change[]; cell: number };

export type History<T> = { now: T; past: Step[]; future: Step[] };
export type Direction = "past" | "future";

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function changesBetween(from: unknown, to: unknown, path: string[] = []): Change[] {
  if (from === to) return [];
  if (!isObject(from) || !isObject(to) || Object.keys(from).length !== Object.keys(to).length)
    return [[path, to]];
  return Object.keys(to).flatMap((key) => changesBetween(from[key], to[key], [...path, key]));
}

function withChange(old: unknown, [[key, ...rest], value]: Change): unknown {
  if (key === undefined) return value;
  const inner = withChange((old as Fields)[key], [rest, value]);
  return Array.isArray(old) ? old.with(Number(key), inner) : { ...(old as Fields), [key]: inner };
}

export function withChanges<T>(old: T, changes: Change[]): T {
  return changes.reduce(withChange, old) as T;
}

export function isSame(one: unknown, other: unknown): boolean {
  return changesBetween(one, other).length === 0;
}

/** Equals `next`, but shares with `old` each part that is unchanged. Look-ups go by identity. */
export function sharingWith<T>(old: T, next: T): T {
  return withChanges(old, changesBetween(old, next));
}

export function startingAt<T>(now: T): History<T> {
  return { now, past: [], future: [] };
}

export function edited<T>(history: History<T>, next: T, cell: number): History<T> {
  const changes = changesBetween(next, history.now);
  if (changes.length === 0) return history;
  return { now: next, past: [...history.past, { changes, cell }].slice(-MOST_STEPS), future: [] };
}

/** One step back into the past, which is an undo, or on into the future. */
export function stepped<T>(history: History<T>, toward: Direction): History<T> {
  const [step, behind] = [history[toward].at(-1), toward === "past" ? "future" : "past"] as const;
  if (!step) return history;
  const now = withChanges(history.now, step.changes);
  const wayBack = { changes: changesBetween(now, history.now), cell: step.cell };
  const steps = { [toward]: history[toward].slice(0, -1), [behind]: [...history[behind], wayBack] };
  return { ...history, ...steps, now };
}
