import { createSubscriber } from 'svelte/reactivity';
import { library } from './library.svelte';

const SECOND_MS = 1000;
const TICK_MS = 250;

const ticking = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** How long the log that is being followed has written nothing: a hang shows in no line of its own. */
class Silence {
  /** Changes when following starts and whenever the log grows. Null while no log is followed. */
  readonly #progress = $derived(
    library.current?.status === 'following' ? `${library.current.id} ${library.current.lines}` : null,
  );
  readonly #since = $derived(this.#progress === null ? null : Date.now());

  /** In whole seconds, so that what depends on it is worked out once a second. */
  readonly ms = $derived.by(() => {
    if (this.#since === null) return 0;
    ticking();
    return Math.floor((Date.now() - this.#since) / SECOND_MS) * SECOND_MS;
  });
}

export const silence = new Silence();
