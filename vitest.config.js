import { defineConfig } from 'vitest/config';

// It replaces parts of Node before the package is loaded, so it cannot share a process.
const ALONE = ['test/store/folder.test.js'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.js'], exclude: ALONE, isolate: false } },
      { extends: true, test: { name: 'alone', include: ALONE } },
    ],
    globalSetup: ['test/support/environment.js'],
    setupFiles: ['test/support/setup.js'],
    // Tests run the built package as Node loads it, threads and all.
    server: { deps: { external: [/[\\/](dist|build)[\\/]/] } },
    // Generous, because these only end a hang: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
