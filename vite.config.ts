import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { firstScreen } from './scripts/first-screen-plugin.ts';

/** Some chat apps take a preview picture only from a full address, which only the host can know. */
const siteUrl = (process.env.SITE_URL ?? '').replace(/([^/])$/, '$1/');

export default defineConfig({
  base: './',
  test: { include: ['tests/unit/**/*.test.ts'], setupFiles: 'tests/support/seed.ts', testTimeout: 60_000 },
  define: { 'import.meta.env.SITE_URL': JSON.stringify(siteUrl) },
  build: {
    target: 'es2023',
    modulePreload: false,
    // The entry runs inside the page, so it must sit beside the page for its relative imports to hold.
    rolldownOptions: { output: { entryFileNames: 'entry-[hash].js' } },
  },
  plugins: [
    firstScreen(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        id: './',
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
        globPatterns: ['**/*.{html,js,mp3}', '**/*icon*.png'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: 'CacheFirst',
            options: { cacheName: 'earlier-builds' },
          },
        ],
      },
    }),
  ],
});
