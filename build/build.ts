import { bundleApp, bundleCli } from './bundle';

const part = process.argv[2];
if (part !== 'app') await bundleCli();
if (part !== 'cli') await bundleApp();
