import type { Formats } from './formats.ts';
import { formatsOf } from './formats.ts';
import type { Messages } from './messages.ts';

/** A language's messages, with the formats for its numbers and dates. */
export interface Words extends Messages {
  format: Formats;
}

/** `preferred` is the browser's list of locales, which gives the region. */
export function createWords(messages: Messages, language: string, preferred: readonly string[]): Words {
  return { ...messages, format: formatsOf(language, preferred) };
}

/** For a message picked from a group in which only some take arguments. */
export function say<Values>(message: string | ((values: Values) => string), values: Values): string {
  return typeof message === 'string' ? message : message(values);
}

/** Joins texts to be read aloud, with a full stop after each that lacks one. */
export function sentences(words: Words, texts: readonly string[]): string {
  return texts.map((text) => (/[.!?…。！？]$/.test(text) ? text : words.sentence({ text }))).join(' ');
}
