interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Holds the browser's offer to install the game, if it makes one. */
export class Installer {
  #offer?: InstallPrompt;

  constructor(onChange: () => void) {
    const keep = (offer?: InstallPrompt): void => {
      this.#offer = offer;
      onChange();
    };
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      keep(event as InstallPrompt);
    });
    addEventListener('appinstalled', () => keep());
  }

  /** Safari on iOS makes no offer: there, players install by hand. */
  get way(): 'prompt' | 'by-hand' | undefined {
    if (this.#offer) return 'prompt';
    return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0
      ? 'by-hand'
      : undefined;
  }

  /** An offer can be used only once. */
  prompt(): void {
    this.#offer?.prompt();
    this.#offer = undefined;
  }
}
