// A value with undo and redo.

const MOST_KEPT = 1000;

export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #listeners: (() => void)[] = [];
  #now: T;

  constructor(now: T) {
    this.#now = now;
  }

  get now(): T {
    return this.#now;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  set(next: T): void {
    if (JSON.stringify(next) === JSON.stringify(this.#now)) return;
    this.#future = [next];
    this.#move(this.#future, this.#past);
    this.#past = this.#past.slice(-MOST_KEPT);
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.#now);
    this.#now = from.pop() as T;
    for (const listener of this.#listeners) listener();
  }
}
