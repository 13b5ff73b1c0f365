import { defineConfig } from '@playwright/test';
import { CHROMIUM } from '../scripts/support/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  // `npm test` plays every mode and screen in Chromium. `npm run test:full` runs the rest.
  projects: [
    { name: 'quick', testIgnore: 'full/**' },
    { name: 'full', testMatch: 'full/*.spec.ts' },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
});
