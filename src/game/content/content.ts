/** The rules load whole. What only some courses are made of is content, which comes in files of its own. */

export class Content<Value> {
  #download: () => Promise<Value>;
  #value?: Value;

  constructor(download: () => Promise<Value>) {
    this.#download = download;
  }

  /** Throws `NotLoaded` until it has come. Making a course reads all the content that flying it will, so `step` never waits. */
  get value(): Value {
    if (!this.#value) throw new NotLoaded(this);
    return this.#value;
  }

  async load(): Promise<Value> {
    this.#value ??= await this.#download();
    return this.#value;
  }
}

/** Whoever catches it loads the content, and then asks again. */
export class NotLoaded extends Error {
  readonly content: Content<unknown>;

  constructor(content: Content<unknown>) {
    super('Content was read before it had loaded');
    this.content = content;
  }
}
