type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ' ': 'Space',
  '+': 'Plus',
};
const KEY_SIGNS: Record<string, string> = {
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  Escape: 'Esc',
  Plus: '+',
};
const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Alt: '⌥', Shift: '⇧' };

export function onMac(): boolean {
  return navigator.userAgent.includes('Macintosh');
}

export function isPressed(shortcut: string, press: KeyPress, mac: boolean): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  // Option and non-Latin layouts change the character, so letters are then told by their place.
  const typed = /^[ -~]+$/.test(press.key) ? press.key : press.code.replace(/^(Key|Digit)/, '');
  // Layouts differ in which signs and digits need Shift.
  const shiftIsFree = /^([^A-Za-z]|Plus)$/.test(key) && !parts.includes('Shift');
  return (
    (KEY_NAMES[typed] ?? typed).toLowerCase() === key.toLowerCase() &&
    (mac ? press.metaKey : press.ctrlKey) === parts.includes('Mod') &&
    !(mac ? press.ctrlKey : press.metaKey) &&
    press.altKey === parts.includes('Alt') &&
    (shiftIsFree || press.shiftKey === parts.includes('Shift'))
  );
}

/** Other keys belong to a text field while it has the focus. */
export function worksWhileTyping(shortcut: string): boolean {
  return /^Mod\+|\bF\d+$/.test(shortcut);
}

/** The keys as the keyboard labels them. */
export function keysOf(shortcut: string, mac: boolean): string[] {
  const modifiers: Record<string, string> = mac ? MAC_SIGNS : { Mod: 'Ctrl' };
  return shortcut.split('+').map((part) => modifiers[part] ?? KEY_SIGNS[part] ?? part);
}

/** For tooltips: "Back (Alt+←)". */
export function withShortcut(title: string, shortcut: string | undefined): string {
  return shortcut ? `${title} (${keysOf(shortcut, onMac()).join(onMac() ? '' : '+')})` : title;
}
