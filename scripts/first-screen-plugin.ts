import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const SHARED = 'globalThis.flappyFlock';

function allowed(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

function policyFor(script: string, style: string): string {
  const rules = [
    "default-src 'self'",
    `script-src 'self' ${allowed(script)}`,
    `style-src 'self' ${allowed(style)}`,
    "img-src 'self' data:",
    "base-uri 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join(';')}">`;
}

/**
 * Puts the entry's script inside the page, so that the first screen is one request, under a content
 * security policy that allows it by hash. A lazy chunk that imported the entry's file would run the
 * game a second time, so it reads the running script's exports from a global instead.
 */
export function firstScreen(): Plugin {
  return {
    name: 'first-screen',
    apply: 'build',
    enforce: 'pre',
    // No chunk has styles or anything else to preload, and the helper for that is 3% of the page.
    load: (id) =>
      id.includes('vite/preload-helper') ? 'export const __vitePreload = (load) => load();' : undefined,
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const entry = chunks.find(({ isEntry }) => isEntry);
        if (page.type !== 'asset' || !entry) return this.error('Expected a page and its entry');
        if (entry.imports.length) return this.error(`The first screen would also wait for ${entry.imports}`);
        if (Object.keys(bundle).some((name) => name.endsWith('.css')))
          return this.error('Add styles to later.css');

        delete bundle[entry.fileName];
        const importOfEntry = new RegExp(`import(?:(\\{[^}]*\\})from)?"../${entry.fileName}";`);
        for (const chunk of chunks) {
          chunk.code = chunk.code.replace(
            importOfEntry,
            (_, names = '{}') => `const${names.replaceAll(' as ', ':')}=${SHARED};`,
          );
        }
        const script = entry.code.replace(
          /export(\{[^}]*\});?\s*$/,
          (_, names: string) => `${SHARED}=${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}`,
        );

        const html = `${page.source}`.replace(/<script type="module".*?<\/script>|\n\s*/g, '');
        const [, style] = /<style>(.*)<\/style>/s.exec(html) ?? this.error('Expected styles in the page');
        page.source = html
          .replace('<title>', () => `${policyFor(script, style)}<title>`)
          .replace('</head>', () => `<script type="module">${script}</script></head>`);
      },
    },
  };
}
