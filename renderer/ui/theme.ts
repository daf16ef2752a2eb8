import { MediaQuery } from 'svelte/reactivity';

const dark = new MediaQuery('prefers-color-scheme: dark');

/** The value of a design token, for drawing on a canvas. An effect that asks runs again when the theme changes. */
export function token(name: `--${string}`): string {
  void dark.current;
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
