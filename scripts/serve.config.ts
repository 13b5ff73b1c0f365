import { defineConfig } from 'vite';

/** Builds the package's command. */
export default defineConfig({ publicDir: false, build: { ssr: 'scripts/serve.ts', outDir: 'bin' } });
