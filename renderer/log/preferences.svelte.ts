import { toastError } from '../ui/toasts.svelte';
import { logService } from './client';
import { DEFAULT_PREFERENCES, type Preferences } from './preferences';

/** How the user likes to read logs. They hold for every case, and outlast a restart. */
export const preferences = $state<Preferences>({ ...DEFAULT_PREFERENCES });

export async function loadPreferences(): Promise<void> {
  Object.assign(preferences, await logService.preferences());
}

export function prefer(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  logService.savePreferences($state.snapshot(preferences)).catch(toastError);
}
