import { detach } from './detach';

const MOST_TEXTS = 10_000;

/** For a costly function of names, of which a log mostly has few but may have millions. No result is undefined. */
export function rememberRecent<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MOST_TEXTS) results.clear();
      const kept = detach(text);
      results.set(kept, (result = compute(kept)));
    }
    return result;
  };
}
