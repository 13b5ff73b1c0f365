import type { Context } from './cached-canvas.ts';
import { isolated } from './compositing.ts';
import type { Display } from './display.ts';

/**
 * Paints a display's layers into one canvas, where the compositor would put them. One CSS pixel of the view is one
 * unit of the context. The display need not be in the page, so words and whatever a style sheet adds are left out.
 */
export function flatten({ root }: Display, context: Context): void {
  const boxes = [...root.querySelectorAll<HTMLElement>(':scope > :not([hidden])')];
  // The sort is stable, so layers at one depth keep the order of the document.
  for (const { firstElementChild: canvas, style } of boxes.sort(
    (a, b) => +a.style.zIndex - +b.style.zIndex,
  )) {
    if (!(canvas instanceof HTMLCanvasElement)) continue;
    const width = Number.parseFloat(canvas.style.width);
    const height = (width * canvas.height) / canvas.width;
    const { a, b, c, d, e, f } = new DOMMatrix(style.transform);
    isolated(context, () => {
      context.imageSmoothingEnabled = false;
      context.globalAlpha = Number(style.opacity || 1);
      // CSS turns and scales about a box's centre.
      context.transform(a, b, c, d, e + width / 2, f + height / 2);
      context.drawImage(canvas, -width / 2, -height / 2, width, height);
    });
  }
}
