/** What the address asks for. */
export type Request = { course: string } | { mode: string } | { link: string } | undefined;

export function readAddress(hash: string): Request {
  const [, name, value] = /^#(course|mode)=(.+)/s.exec(hash) ?? [];
  if (name === 'mode') return { mode: value };
  // URLSearchParams forgives a stray `%`; `+` and `&` are only characters of the name here.
  if (name)
    return { course: new URLSearchParams(`_=${value.replace(/[+&]/g, encodeURIComponent)}`).get('_') ?? '' };
  return /^#fl/.test(hash) ? { link: hash } : undefined;
}

/** The game's own address, without tracking parameters or a fragment. */
export function homeAddress(): string {
  return location.origin + location.pathname;
}

/** Lets the same link be opened in this tab again. */
export function forgetRequest(): void {
  history.replaceState(null, '', homeAddress());
}
