import { desktop } from '../store/desktop';
import { importer } from './importer.svelte';

export async function openLogs(): Promise<void> {
  importer.add(await desktop.chooseLogs());
}

export async function openSample(): Promise<void> {
  importer.add([await desktop.chooseSample()]);
}
