export type Cancel = () => void;

interface Timer {
  due: number;
  period?: number;
  action: () => void;
}

/** Timers on whichever time they are fed, so they slow and pause with it. */
export class Timers {
  #now = 0;
  #timers = new Set<Timer>();

  get busy(): boolean {
    return this.#timers.size > 0;
  }

  after(seconds: number, action: () => void): Cancel {
    return this.#add({ due: this.#now + seconds, action });
  }

  every(period: number, action: () => void): Cancel {
    if (!(period > 0)) throw new RangeError('A repeating timer needs a period above 0');
    return this.#add({ due: this.#now + period, period, action });
  }

  clear(): void {
    this.#timers.clear();
  }

  advance(seconds: number): void {
    const end = this.#now + seconds;
    // Looking afresh each time lets an action add or cancel timers.
    for (let timer = this.#firstDueBy(end); timer; timer = this.#firstDueBy(end)) {
      this.#now = timer.due;
      if (timer.period) timer.due += timer.period;
      else this.#timers.delete(timer);
      timer.action();
    }
    this.#now = end;
  }

  #add(timer: Timer): Cancel {
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  #firstDueBy(time: number): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.#timers) {
      if (timer.due <= time && (!first || timer.due < first.due)) first = timer;
    }
    return first;
  }
}
