import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunkOf, filesToPreload } from './scripts/chunks.ts';
import { firstScreen } from './scripts/first-screen-plugin.ts';
import { messages } from './scripts/messages/plugin.ts';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';

/** Some chat apps take a preview picture only from a full address, which only the host can know. */
const siteUrl = (process.env.SITE_URL ?? '').replace(/([^/])$/, '$1/');

let outDir: string;

/** Many hosts answer for a missing file with the page, which must never be kept in its place. */
function integrityOf(file: string): string {
  return `sha256-${createHash('sha256')
    .update(readFileSync(join(outDir, file)))
    .digest('base64')}`;
}

export default defineConfig({
  base: './',
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts', 'scripts/support/content.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
  // Browsers keep saves by address, so a busy port is an error rather than a reason to pick another.
  preview: { strictPort: true },
  define: { 'import.meta.env.SITE_URL': JSON.stringify(siteUrl) },
  build: {
    // Named by year, since naming Safari 15 turns every private field into a slow WeakMap. `check-browsers.ts` refuses the rest.
    target: 'es2022',
    cssTarget: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    modulePreload: { polyfill: false, resolveDependencies: filesToPreload },
    // The entry runs inside the page, so it must sit beside the page for its relative imports to hold.
    rolldownOptions: {
      output: {
        entryFileNames: 'entry-[hash].js',
        codeSplitting: {
          groups: [{ name: chunkOf, debugName: 'parts' }],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
  plugins: [
    {
      name: 'out-dir',
      configResolved: ({ build }) => {
        outDir = build.outDir;
      },
    },
    messages(),
    firstScreen(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      // The plugin lists the manifest itself, with no hash. `globPatterns` lists it with one.
      integration: {
        beforeBuildServiceWorker({ workbox }) {
          workbox.additionalManifestEntries = [];
        },
      },
      manifest: {
        // No `id`: one is read against the origin, and without it each folder's start address is its identity.
        name: 'Flappy Flock',
        short_name: 'Flappy Flock',
        description: 'Flap through the pipes and race your friends by link.',
        categories: ['games'],
        display: 'standalone',
        theme_color: '#3aa6ee',
        background_color: '#54b8f5',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '640x640', type: 'image/png', purpose: 'maskable' },
        ],
        screenshots: [
          { src: 'screenshot-narrow.png', sizes: '780x1688', type: 'image/png', form_factor: 'narrow' },
          { src: 'screenshot-wide.png', sizes: '1280x800', type: 'image/png', form_factor: 'wide' },
        ],
        shortcuts: ['Daily', 'Rush'].map((name) => ({
          name,
          url: `./#mode=${name.toLowerCase()}`,
          icons: [{ src: 'icon-192.png', sizes: '192x192', type: 'image/png' }],
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,webp,webmanifest}', '**/*icon*.png'],
        cacheId: 'flappy-flock',
        manifestTransforms: [
          (entries) => ({ manifest: entries.map((each) => ({ ...each, integrity: integrityOf(each.url) })) }),
        ],
        clientsClaim: true,
        // The worker answers only for the game's own addresses: its page with any query, and a link whose # was encoded.
        ignoreURLParametersMatching: [/./],
        navigateFallbackAllowlist: [/\/(index\.html)?%(25)*23(flock|course|mode|stage)[^/]*$/],
        inlineWorkboxRuntime: true,
        runtimeCaching: [
          {
            urlPattern: ({ url }) => url.href.startsWith(new URL('assets/', location.href).href),
            handler: 'CacheFirst',
            // Only `platform/updates.ts` fills this cache, with files that were checked.
            options: {
              cacheName: 'earlier-builds',
              // A host's `Vary: Origin` would keep a page from finding what the worker fetched.
              matchOptions: { ignoreVary: true },
              plugins: [{ cacheWillUpdate: async () => null }],
            },
          },
        ],
      },
    }),
  ],
});
