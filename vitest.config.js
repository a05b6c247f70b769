import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    setupFiles: ['test/support/setup.js'],
    isolate: false,
    // Tests run the built package as Node loads it, threads and all.
    server: { deps: { external: [/[\\/](dist|build)[\\/]/] } },
    // Generous, because these only end a hang: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
