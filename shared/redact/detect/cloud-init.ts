import { lineEnd, matchAt } from '../chars';
import { tokenAt, type Reader } from './finding';
import { readIndented } from './read-value';

/** cloud-init's `chpasswd:` lists `user:password` under keys that say nothing. */
export const chpasswdReader: Reader = {
  anchors: ['chpasswd:'],
  read(text, at, found) {
    found.spansRecords = true;
    const isComment = /# *$/.test(text.slice(Math.max(0, at - 4), at));
    const end = lineEnd(text, at) + 1;
    const lines = isComment
      ? [tokenAt(text, end, end + (matchAt(/(?:#  .*\n){1,50}/y, text, end)?.[0].length ?? 0))]
      : readIndented(text, at);
    for (const line of lines) {
      for (const { index, 0: login, 1: password = '' } of line.value.matchAll(
        /(?<![^\s"'])[\w.-]+:([^\s"']+)/g,
      )) {
        const start = line.start + index;
        found.add(
          tokenAt(text, start + login.length - password.length, start + login.length),
          'password',
          'Password in cloud-init',
          start,
        );
      }
    }
    return end;
  },
};
