import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'packages/**',
  workers: 1,
  forbidOnly: !!process.env.CI,
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Generous, because a loaded machine must slow the tests and not fail them.
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
