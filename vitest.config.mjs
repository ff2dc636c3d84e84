import { defineConfig } from 'vitest/config';
import { buildKernel } from './tools/solve/buildKernel.mjs';

await buildKernel();

export default defineConfig({
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/seed.ts'], testTimeout: 120_000 },
});
