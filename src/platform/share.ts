import { optional, optionalAsync } from './optional.ts';

/**
 * A frame may have the call and not the permission, which only `canShare` tells. Windows reports a share as
 * soon as its sheet opens, so the game could not tell a sent link from an unsent one, and copies instead.
 */
export function canShare(data: ShareData): boolean {
  return (
    !navigator.userAgent.includes('Windows') &&
    !!optional(() => typeof navigator.share === 'function' && (navigator.canShare?.(data) ?? !data.files))
  );
}

export type Delivery = 'shared' | 'cancelled' | 'copied' | 'failed';

/** Closing the sheet without sharing is no failure, nor is finding it open already. */
export async function openShareSheet(data: ShareData): Promise<Exclude<Delivery, 'copied'>> {
  if (!canShare(data)) return 'failed';
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    const wasOpen = error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    return wasOpen ? 'cancelled' : 'failed';
  }
}

/** Resolves to whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  return !!(await optionalAsync(() => navigator.clipboard.writeText(text).then(() => true)));
}

export function pastedText(): Promise<string | undefined> {
  return optionalAsync(() => navigator.clipboard.readText());
}
