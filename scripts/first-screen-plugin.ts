import { createHash } from 'node:crypto';
import { type Plugin, parseAst } from 'vite';

const SHARED = 'globalThis.flappyFlock';

function allowed(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

function policyFor(scripts: string[], styles: string[]): string {
  const rules = [
    "default-src 'self'",
    `script-src 'self' ${scripts.map(allowed).join(' ')}`,
    `style-src 'self' ${styles.map(allowed).join(' ')}`,
    "img-src 'self' data:",
    'font-src data:',
    'media-src blob:',
    "base-uri 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join(';')}">`;
}

type Statement = ReturnType<typeof parseAst>['body'][number];

function nameOf(node: { name: string } | { value: string }): string {
  return 'name' in node ? node.name : node.value;
}

/** `rewrite` returns a top-level statement's new text, or nothing to keep it. */
function rewritten(code: string, rewrite: (statement: Statement) => string | undefined): string {
  return parseAst(code).body.reduceRight((sofar, statement) => {
    const text = rewrite(statement);
    return text === undefined ? sofar : sofar.slice(0, statement.start) + text + sofar.slice(statement.end);
  }, code);
}

export function publishExports(entry: string): string {
  const code = rewritten(entry, (statement) => {
    if (statement.type === 'ExportNamedDeclaration' && !statement.declaration && !statement.source) {
      return `${SHARED}={${statement.specifiers.map(({ exported, local }) => `${nameOf(exported)}:${nameOf(local)}`)}};`;
    }
    if (/^(Export|Import)/.test(statement.type))
      throw new Error(`The page cannot hold the entry's ${statement.type}`);
    return undefined;
  });
  if (/<\/script|<!--/i.test(code)) throw new Error('The entry holds text that would end its script element');
  return code;
}

export function readExportsOf(entryFile: string, chunk: string): string {
  const code = rewritten(chunk, (statement) => {
    if (statement.type !== 'ImportDeclaration' || !statement.source.value.endsWith(entryFile))
      return undefined;
    const names = statement.specifiers.flatMap((each) =>
      each.type === 'ImportSpecifier' ? `${nameOf(each.imported)}:${each.local.name}` : [],
    );
    return names.length === statement.specifiers.length ? `const{${names}}=${SHARED};` : undefined;
  });
  if (code.includes(entryFile)) throw new Error(`A chunk still needs ${entryFile}, which is not written`);
  return code;
}

/** Code that asks for the module at `href` without running it. */
const PRELOAD =
  'document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))';

/** It stands in for Vite's own, which also handles styles and is 3% of the page. */
const PRELOAD_HELPER = `export function __vitePreload(load, files, base) {
  for (let href of files) href = new URL(href, base), ${PRELOAD};
  return load();
}`;

function fetchWithFragment(files: string[]): string {
  return `if(location.hash)for(let href of${JSON.stringify(files)})${PRELOAD}`;
}

/**
 * Puts the entry's script inside the page, so that the first screen is one request, under a content
 * security policy that allows it by hash. A lazy chunk that imported the entry's file would run the
 * game a second time, so it reads the running script's exports from a global instead. A visit with a
 * fragment needs the `screens` chunk too, so the page's first lines ask for it.
 */
export function firstScreen(): Plugin {
  return {
    name: 'first-screen',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id.includes('vite/preload-helper') ? PRELOAD_HELPER : undefined),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const entry = chunks.find(({ isEntry }) => isEntry);
        if (page.type !== 'asset' || !entry) return this.error('Expected a page and its entry');
        if (entry.imports.length) return this.error(`The first screen would also wait for ${entry.imports}`);
        if (Object.keys(bundle).some((name) => name.endsWith('.css')))
          return this.error('Add styles to screens.css or extras.css');

        delete bundle[entry.fileName];
        for (const chunk of chunks)
          if (chunk !== entry) chunk.code = readExportsOf(entry.fileName, chunk.code);
        const script = publishExports(entry.code);
        const screens = chunks.find(({ name }) => name === 'screens');
        if (!screens) return this.error('Expected a chunk called screens');
        const early = fetchWithFragment([
          screens.fileName,
          ...screens.imports.filter((file) => file !== entry.fileName),
        ]);

        const html = `${page.source}`.replace(/<script type="module".*?<\/script>|<!--.*?-->|\n\s*/g, '');
        const styles = Array.from(html.matchAll(/<style>(.*?)<\/style>/gs), ([, style]) => style);
        page.source = html
          .replace('<title>', () => `${policyFor([early, script], styles)}<script>${early}</script><title>`)

          // After the stage but ahead of the font and the art, and `async`, so it starts up while they are still on their way.
          .replace('</div>', () => `</div><script type="module" async>${script}</script>`);
      },
    },
  };
}
