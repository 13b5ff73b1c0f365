import type { Course } from '../game/course.ts';

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function courseTitle({ mode, name }: Course): string {
  return `${mode.title} · ${name}`;
}
