import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['electron'] },
  build: { ssr: true, target: 'node20', outDir: 'dist/cli', rolldownOptions: { input: 'cli/walkbench.ts' } },
});
