/** Numbers, dates and lists, from `Intl`. Each formatter is slow to make, so it is made on first use. */

export interface Formats {
  number(value: number): string;
  /** Takes 70 for 70%. */
  percent(value: number): string;
  milliseconds(ms: number): string;
  seconds(seconds: number): string;
  hoursAndMinutes(minutes: number): string;
  list(items: readonly string[]): string;
  /** Each of these takes `YYYY-MM-DD`. */
  day(date: string): string;
  shortDay(date: string): string;
  month(date: string): string;
  weekday(date: string): string;
  /** 1 for Monday, up to 7. */
  firstWeekday(): number;
}

interface Week {
  firstDay: number;
}

/** A column of the calendar has room for this many characters. */
const LONGEST_WEEKDAY = 4;

function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

/** The region of the browser's first language. Chrome lists `en-US` after it wherever the player lives. */
function regionOf(preferred: readonly string[]): string | undefined {
  const locales = preferred.map((tag) => new Intl.Locale(tag));
  const named = locales.find(({ language, region }) => region && language === locales[0].language);
  return (named ?? locales.at(0))?.maximize().region;
}

export function formatsOf(language: string, preferred: readonly string[]): Formats {
  const regional = once(() => new Intl.Locale(language, { region: regionOf(preferred) }));
  const locale = once(() => {
    // For a region with no English of its own, `Intl` would use America's order of day and month.
    const { locale: found } = new Intl.NumberFormat(`${regional()}`).resolvedOptions();
    return found === 'en' ? 'en-001' : `${regional()}`;
  });
  const numbers = (options?: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = once(() => new Intl.NumberFormat(locale(), options));
    return (value) => format().format(value);
  };
  const dates = (parts: Intl.DateTimeFormatOptions): ((date: string) => string) => {
    const format = once(() => new Intl.DateTimeFormat(locale(), { ...parts, timeZone: 'UTC' }));
    return (date) => format().format(Date.parse(date));
  };
  const unit = (name: string): ((value: number) => string) =>
    // Japanese has Latin letters for its narrow units.
    numbers({ style: 'unit', unit: name, unitDisplay: language === 'ja' ? 'short' : 'narrow' });
  const [share, hours, minutes] = [numbers({ style: 'percent' }), unit('hour'), unit('minute')];
  const lists = once(() => new Intl.ListFormat(locale()));
  const weekday = dates({ weekday: 'short' });

  return {
    number: numbers(),
    percent: (value) => share(value / 100),
    milliseconds: numbers({ style: 'unit', unit: 'millisecond' }),
    seconds: unit('second'),
    hoursAndMinutes: (total) => `${hours(Math.floor(total / 60))}\u00a0${minutes(total % 60)}`,
    list: (items) => lists().format(items),
    day: dates({ dateStyle: 'long' }),
    shortDay: dates({ day: 'numeric', month: 'short' }),
    month: dates({ month: 'long', year: 'numeric' }),
    weekday(date) {
      // Portugal's short names are whole words.
      const name = weekday(date);
      return name.length > LONGEST_WEEKDAY ? name.slice(0, LONGEST_WEEKDAY - 1) : name;
    },
    firstWeekday() {
      // Browsers have had it as a property and as a method, and Firefox has neither.
      const place: { getWeekInfo?(): Week; weekInfo?: Week; language: string } = regional();
      return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1;
    },
  };
}
