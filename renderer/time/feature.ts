import type { Feature } from '../app/contributions';
import TimeView from './TimeView.svelte';

export const feature: Feature = { views: [{ id: 'time', title: 'Time', component: TimeView }] };
