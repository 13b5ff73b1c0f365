/** These run in the page, so each stands alone. */

declare global {
  var probe: { frames: Map<number, number>; longTasks: number };
}

/** Times the script of every frame, and counts long tasks. */
export function instrument(): void {
  globalThis.probe = { frames: new Map(), longTasks: 0 };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      probe.frames.set(now, (probe.frames.get(now) ?? 0) + performance.now() - start);
    });
  new PerformanceObserver((list) => (probe.longTasks += list.getEntries().length)).observe({
    type: 'longtask',
  });
}

/** The figures since the last reading. */
export async function readFrames(): Promise<Record<'p99' | 'worst' | 'perSecond' | 'longTasks', number>> {
  await new Promise((resolve) => setTimeout(resolve, 100));
  const times = [0, ...probe.frames.values()].sort((a, b) => a - b);
  const starts = [...probe.frames.keys()];
  const perSecond = (1000 * (starts.length - 1)) / (starts[starts.length - 1] - starts[0]);
  const { longTasks } = probe;
  Object.assign(probe, { frames: new Map(), longTasks: 0 });
  return {
    p99: times[Math.floor(times.length * 0.99)],
    worst: times[times.length - 1],
    perSecond,
    longTasks,
  };
}

export async function msUntil([action, selector]: string[]): Promise<number> {
  const start = performance.now();
  new Function(action)();
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** Presses a little early with exact time stamps, which a driver outside a slowed page cannot. */
export async function flyInPage(pressTimes: number[]): Promise<void> {
  const start = performance.now();
  for (const ms of pressTimes) {
    const timeStamp = start + ms;
    while (performance.now() < timeStamp - 150)
      await new Promise((resolve) => setTimeout(resolve, timeStamp - 150 - performance.now()));
    dispatchEvent(
      Object.defineProperty(new KeyboardEvent('keydown', { code: 'Space' }), 'timeStamp', {
        value: timeStamp,
      }),
    );
  }
}
