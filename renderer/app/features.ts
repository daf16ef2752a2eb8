import type { Feature } from './contributions';
import { VIEW_IDS } from './place';

export const features = Object.values(
  import.meta.glob<Feature>('../*/feature.ts', { eager: true, import: 'feature' }),
);

export const views = features
  .flatMap((feature) => feature.views ?? [])
  .sort((a, b) => VIEW_IDS.indexOf(a.id) - VIEW_IDS.indexOf(b.id));

export const inspectorSections = features.flatMap((feature) => feature.inspectorSections ?? []);
