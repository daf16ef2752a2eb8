import { expect, test } from 'vitest';
import { isPressed, keysOf, worksWhileTyping } from './shortcut';

const press = (key: string, held = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...held,
});

test('Mod is Cmd on macOS and Ctrl elsewhere', () => {
  expect(isPressed('Mod+K', press('k', { ctrlKey: true }), false)).toBe(true);
  expect(isPressed('Mod+K', press('k', { metaKey: true }), true)).toBe(true);
  expect(isPressed('Mod+K', press('k', { ctrlKey: true }), true)).toBe(false);
  expect(isPressed('K', press('k', { ctrlKey: true }), true)).toBe(false);
});

test('a letter with Shift is another shortcut', () => {
  expect(isPressed('E', press('E', { shiftKey: true }), false)).toBe(false);
  expect(isPressed('Shift+E', press('E', { shiftKey: true }), false)).toBe(true);
  expect(isPressed('Shift+E', press('e'), false)).toBe(false);
});

test('a sign counts whether or not the layout needs Shift for it', () => {
  expect(isPressed('/', press('/'), false)).toBe(true);
  expect(isPressed('/', press('/', { shiftKey: true }), false)).toBe(true);
  expect(isPressed('/', press('?', { shiftKey: true }), false)).toBe(false);
});

test('a letter is told by its place where the key types something else', () => {
  expect(isPressed('Alt+Z', press('Ω', { code: 'KeyZ', altKey: true }), true)).toBe(true);
  expect(isPressed('W', press('ц', { code: 'KeyW' }), false)).toBe(true);
  expect(isPressed('W', press('z', { code: 'KeyW' }), false)).toBe(false);
});

test('only keys that type and edit nothing work in a text field', () => {
  const shortcuts = ['Mod+K', 'Shift+F3', 'F', 'Shift+E', 'Alt+Left', 'Escape', '?'];
  expect(shortcuts.filter(worksWhileTyping)).toEqual(['Mod+K', 'Shift+F3']);
});

test('keys are named as each system names them', () => {
  expect(keysOf('Mod+Shift+Left', false)).toEqual(['Ctrl', 'Shift', '←']);
  expect(keysOf('Mod+Shift+Left', true)).toEqual(['⌘', '⇧', '←']);
});
