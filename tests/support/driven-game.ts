import { expect } from '@playwright/test';
import { SteppedPage, steppedTime } from '../../scripts/support/stepped-page.ts';

/** A `SteppedPage` over the few commands that all three engines take: see `BROWSERS`. */
export class DrivenGame extends SteppedPage {
  #faults;
  #clicks = 0;

  constructor(browser, faults) {
    const evaluate = (script, argument) =>
      browser.evaluate(typeof script === 'string' ? script : `(${script})(${JSON.stringify(argument)})`);
    super({ evaluate });
    this.browser = browser;
    this.#faults = faults;
  }

  /** Time is stepped only once the page has loaded, since WebDriver cannot get in before. */
  async visit(url) {
    await this.reportFaults();
    await this.browser.goto('about:blank');
    await this.browser.goto(url);
    await this.#poll("!!document.querySelector('[data-scene] progress[hidden][value]')");
    await this.page.evaluate(`{ window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason))); }`);
    await this.page.evaluate(`new Promise((resolve) => {
      const request = requestAnimationFrame;
      ${steppedTime(60)}
      request(() => resolve());
    })`);
    // Stepped time begins with a jump, which would pause a flight.
    await this.advance(50);
  }

  async reportFaults() {
    const alerts = "[...document.querySelectorAll('aside [role=alert]')].map((each) => each.textContent)";
    this.#faults.push(...(await this.page.evaluate(`[...(window.faults ?? []), ...${alerts}]`)));
  }

  settle() {
    return this.#poll(() => !stepper.isWaiting());
  }

  until(selector) {
    return this.#poll((wanted) => {
      for (let frame = 0; frame < 12 && !document.querySelector(wanted); frame++) stepper.advance(17);
      return !!document.querySelector(wanted);
    }, selector);
  }

  press(key) {
    return this.browser.press(key);
  }

  fill(text) {
    return this.page.evaluate((value) => {
      const box = Object.assign(document.querySelector('textarea, [type=text]'), { value });
      box.dispatchEvent(new Event('input'));
    }, text);
  }

  async pressButton(name) {
    const [x, y] = await this.page.evaluate((wanted) => {
      const button = [...document.querySelectorAll('button')].find(
        (each) => each.offsetWidth && (each.getAttribute('aria-label') ?? each.textContent) === wanted,
      );
      button.scrollIntoView({ block: 'center' });
      const { left, top, width, height } = button.getBoundingClientRect();
      return [left + width / 2, top + height / 2].map(Math.round);
    }, name);
    // WebKit counts two clicks on one spot as a double click, by real time.
    await this.browser.click(x + (this.#clicks++ % 2 ? 8 : -8), y);
  }

  #poll(script, argument) {
    return expect
      .poll(() => this.page.evaluate(script, argument), {
        intervals: [10],
        timeout: 40_000,
        message: argument,
      })
      .toBe(true);
  }
}
