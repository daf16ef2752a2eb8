import type { Feature } from '../app/contributions';
import CompareView from './CompareView.svelte';

export const feature: Feature = { views: [{ id: 'compare', title: 'Compare', component: CompareView }] };
