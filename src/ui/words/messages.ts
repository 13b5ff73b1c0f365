/** The type of a compiled catalogue. It follows en.json, so the compiler checks every key and argument. */

import type { Arguments } from './arguments.ts';
import type english from './en.json';
import type { FIRST_KEYS } from './first-keys.ts';

type Message<Key> = Key extends keyof Arguments ? (values: Arguments[Key]) => string : string;

type Compiled<Node, Path extends string = ''> = {
  [Key in keyof Node & string]: Node[Key] extends string
    ? Message<`${Path}${Key}`>
    : Compiled<Node[Key], `${Path}${Key}.`>;
};

export type Messages = Compiled<typeof english>;

export type FirstWords = Pick<Messages, (typeof FIRST_KEYS)[number]>;
