export type Reason =
  | 'no-link'
  | 'link-cut'
  | 'link-altered'
  | 'link-newer'
  | 'mixed-links'
  | 'text-too-long'
  | 'too-many-links'
  | 'too-many-birds'
  | 'run-too-long'
  | 'course-name-too-long'
  | 'not-a-stage'
  | 'stage-out-of-range'
  | 'too-many-gates'
  | 'too-many-pieces'
  | 'crowded-gate'
  | 'giants-overlap'
  | 'pieces-overlap'
  | 'no-such-stage'
  | 'not-a-save'
  | 'file-too-big'
  | 'save-cut'
  | 'save-incomplete'
  | 'save-changed'
  | 'save-newer';

/** Input that the game will not take. The catalogue has a sentence for each reason. */
export class Refusal extends Error {
  readonly reason: Reason;
  /** The limit that was passed, where that is the reason. */
  readonly limit: number;

  constructor(reason: Reason, limit = 0) {
    super(reason);
    this.reason = reason;
    this.limit = limit;
  }
}

export function refuse(reason: Reason, limit?: number): never {
  throw new Refusal(reason, limit);
}

/** Returns a refusal instead of throwing it. Any other error is a fault, and is thrown. */
export function orRefusal<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
