import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const SHARED = 'globalThis.flappyFlockExports';

function allowed(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

/**
 * Puts the entry's script inside the page, so that the first screen is one request, and
 * adds a content security policy that allows it and the page's styles by hash. Lazy chunks still import the entry's
 * file, so it becomes a stub that hands on the running script's exports instead of running it again.
 */
export function firstScreen(): Plugin {
  return {
    name: 'first-screen',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
        if (page.type !== 'asset' || entry?.type !== 'chunk')
          return this.error('Expected a page and its entry');
        if (entry.imports.length) return this.error(`The first screen would also wait for ${entry.imports}`);

        const [exports, list] =
          /export\s*\{([^}]*)\};?\s*$/.exec(entry.code) ?? this.error('Expected exports');
        const pairs = list.split(',').map((each) => each.trim().split(' as '));
        const script = `${entry.code.slice(0, -exports.length)}${SHARED}=[${pairs.map(([local]) => local)}]`;
        const names = pairs.map((pair) => pair.at(-1));
        entry.code = `const[${names.map((name) => `_${name}`)}]=${SHARED};export{${names.map((name) => `_${name} as ${name}`)}}`;

        const html = `${page.source}`.replace(/<script type="module".*?<\/script>|\n\s*/g, '');
        const [, style] = /<style>(.*)<\/style>/s.exec(html) ?? this.error('Expected styles in the page');
        const policy = [
          "default-src 'self'",
          `script-src 'self' ${allowed(script)}`,
          `style-src 'self' ${allowed(style)}`,
          "img-src 'self' data:",
          "object-src 'none'",
          "base-uri 'none'",
          "form-action 'none'",
        ].join(';');
        page.source = html
          .replace('<title>', () => `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`)
          .replace('</head>', () => `<script type="module">${script}</script></head>`);
      },
    },
  };
}
