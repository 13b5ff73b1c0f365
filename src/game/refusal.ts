/** Input that the game will not take. The message is for the player and names the cause. */
export class Refusal<Reason extends string = string> extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
