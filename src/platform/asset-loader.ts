/** Why a file did not come, as far as the page can tell. */
export type LoadFault = 'disk' | 'slash' | 'network';

export interface LoadReport {
  /** The share of the loads asked for that are over, 0…1. */
  progress(share: number): void;
  /** Returns a function that takes the report back. */
  failed(fault: LoadFault, retry: () => void): () => void;
}

/** A part of the game that is downloaded when it is first asked for. */
export interface Lazy<Value> {
  /** Undefined until it has loaded. */
  value?: Value;
  /** Resolves to undefined if the download failed. The next call then tries again. */
  load(): Promise<Value | undefined>;
}

const PATIENCE_MS = 20_000;

function diagnose(): LoadFault {
  if (location.protocol === 'file:') return 'disk';
  // At `/flock`, the game's files are looked for beside its folder instead of in it.
  return navigator.onLine && /\/[^/.%]+$/.test(location.pathname) ? 'slash' : 'network';
}

function addSlash(): void {
  location.pathname += '/';
}

/** Loads what comes after the first screen. A load that fails or hangs is reported, with a retry. */
export class AssetLoader {
  #report: LoadReport;
  #asked = 0;
  #over = 0;

  constructor(report: LoadReport) {
    this.#report = report;
  }

  lazy<Value>(download: () => Promise<Value>): Lazy<Value> {
    let loading: Promise<Value | undefined> | undefined;
    const part: Lazy<Value> = {
      load: () => {
        loading ??= this.load(download()).then((value) => {
          if (value === undefined) loading = undefined;
          part.value = value;
          return value;
        });
        return loading;
      },
    };
    return part;
  }

  /** Resolves to undefined on failure. Some browsers remember a module that failed to load, so Retry reloads. */
  async load<Asset>(loading: Promise<Asset>): Promise<Asset | undefined> {
    const fail = (): (() => void) => {
      const fault = diagnose();
      return this.#report.failed(fault, () => (fault === 'slash' ? addSlash() : location.reload()));
    };
    let takeBack: (() => void) | undefined;
    const timer = setTimeout(() => (takeBack = fail()), PATIENCE_MS);
    this.#count(1, 0);
    try {
      return await loading;
    } catch (error) {
      console.warn(error);
      fail();
      return undefined;
    } finally {
      clearTimeout(timer);
      takeBack?.();
      this.#count(0, 1);
    }
  }

  #count(asked: number, over: number): void {
    this.#asked += asked;
    this.#over += over;
    this.#report.progress(this.#over / this.#asked);
    if (this.#over === this.#asked) this.#asked = this.#over = 0;
  }
}
