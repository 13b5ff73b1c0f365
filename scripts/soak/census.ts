/** Counts all that a page holds, to show that doing a thing again holds no more. */

import assert from 'node:assert/strict';
import type { CDPSession, Page } from '@playwright/test';

/** How much each count may grow. Each is less than the quick soak's restarts, so one leaked a restart shows. */
const SLACK = { objects: 40, listeners: 30, elements: 30, audioNodes: 30, encoders: 0, files: 0 };
/** For what a run keeps of itself, such as its flaps. */
const KILOBYTES_SLACK = 40;

/** Page script. A file that has an address is held outside the heap, until that address is revoked. */
export const WATCH_FILES = `{
  const { createObjectURL, revokeObjectURL } = URL;
  globalThis.heldFiles = new Set();
  URL.createObjectURL = (file) => { const url = createObjectURL(file); heldFiles.add(url); return url; };
  URL.revokeObjectURL = (url) => { heldFiles.delete(url); revokeObjectURL(url); };
}`;

export type Census = Record<keyof typeof SLACK | 'kilobytes', number>;

interface Heap {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]]; edge_fields: string[] } };
  nodes: number[];
  edges: number[];
  strings: string[];
}

/** Where they are among the nodes. The compiler keeps a template of each literal in a function that has run often enough. */
function templatesIn({ snapshot: { meta }, nodes, edges, strings }: Heap): Set<number> {
  const [name, edgeCount] = ['name', 'edge_count'].map((field) => meta.node_fields.indexOf(field));
  const target = meta.edge_fields.indexOf('to_node');
  const templates = new Set<number>();
  for (let [at, edge] = [0, 0]; at < nodes.length; at += meta.node_fields.length) {
    const isSite = strings[nodes[at + name]] === 'system / AllocationSite';
    for (let left = nodes[at + edgeCount]; left; left--, edge += meta.edge_fields.length)
      if (isSite) templates.add(edges[edge + target]);
  }
  return templates;
}

/** The page's objects and their data. Compiled code is left out, since it grows for as long as the compiler warms up. */
async function weighHeap(devtools: CDPSession): Promise<Pick<Census, 'objects' | 'kilobytes'>> {
  let text = '';
  const collect = ({ chunk }: { chunk: string }): unknown => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const heap: Heap = JSON.parse(text);
  const { nodes } = heap;
  const {
    node_fields: fields,
    node_types: [types],
  } = heap.snapshot.meta;
  const templates = templatesIn(heap);
  let objects = 0;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (templates.has(at)) continue;
    const type = types[nodes[at + fields.indexOf('type')]];
    if (/^(object|closure)$/.test(type)) objects++;
    if (/^(object|closure|array|number|.*string)$/.test(type))
      bytes += nodes[at + fields.indexOf('self_size')];
  }
  return { objects, kilobytes: Math.round(bytes / 1000) };
}

async function countOf(className: string, devtools: CDPSession): Promise<number> {
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: `${className}.prototype`,
    objectGroup: 'census',
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup: 'census',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'census' });
  return Number(/\d+/.exec(objects.description ?? ''));
}

/** The page must have begun with `WATCH_FILES`. */
export async function census(page: Page, devtools: CDPSession): Promise<Census> {
  // Sounds end in real time, however fast the game was stepped.
  await page.waitForTimeout(1500);
  for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    ...(await weighHeap(devtools)),
    listeners: jsEventListeners,
    elements: nodes,
    audioNodes: await countOf('AudioNode', devtools),
    encoders: await countOf('VideoEncoder', devtools),
    files: await page.evaluate('heldFiles.size'),
  };
}

export function assertFlat(what: string, before: Census, after: Census): string {
  const report = `${what}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`;
  for (const key of Object.keys(before) as (keyof Census)[]) {
    assert(
      after[key] - before[key] <= { ...SLACK, kilobytes: KILOBYTES_SLACK }[key],
      `${key} grew. ${report}`,
    );
  }
  return report;
}
