export interface LoadReport {
  /** The share of the loads asked for that are over, 0…1. */
  progress(share: number): void;
  failed(what: string, retry: () => void): void;
}

const PATIENCE_MS = 20_000;

/** Loads what comes after the first screen. A load that fails or hangs is reported, with a retry. */
export class AssetLoader {
  #report: LoadReport;
  #asked = 0;
  #over = 0;

  constructor(report: LoadReport) {
    this.#report = report;
  }

  /** Settles only on success, however many retries that takes. */
  load<Asset>(what: string, fetchAsset: () => Promise<Asset>, retry?: () => void): Promise<Asset> {
    return new Promise((resolve) => {
      const attempt = (): void => {
        this.#count(1, 0);
        let timer: ReturnType<typeof setTimeout>;
        const timeout = new Promise((_, reject) => {
          timer = setTimeout(reject, PATIENCE_MS);
        });
        // A load that outlasts our patience still counts if it arrives.
        Promise.race([fetchAsset().then(resolve), timeout])
          .catch((error) => {
            console.warn(error);
            this.#report.failed(what, retry ?? attempt);
          })
          .finally(() => {
            clearTimeout(timer);
            this.#count(0, 1);
          });
      };
      attempt();
    });
  }

  /** Browsers remember a module that failed to load, so only a reload can try it again. */
  loadCode<Module>(what: string, importModule: () => Promise<Module>): Promise<Module> {
    return this.load(what, importModule, () => location.reload());
  }

  #count(asked: number, over: number): void {
    this.#asked += asked;
    this.#over += over;
    this.#report.progress(this.#over / this.#asked);
    if (this.#over === this.#asked) this.#asked = this.#over = 0;
  }
}
