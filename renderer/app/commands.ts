import { isPressed, onMac, worksWhileTyping } from '../ui/shortcut';
import { toastError } from '../ui/toasts.svelte';
import type { Command } from './contributions';
import { features } from './features';
import { shellCommands } from './shell-commands';
import { workspace } from './workspace.svelte';

export const commands = [...shellCommands, ...features.flatMap((feature) => feature.commands ?? [])];

export function commandById(id: string): Command | undefined {
  return commands.find((command) => command.id === id);
}

export function featureOf({ id }: Command): string {
  return id.slice(0, id.indexOf('.'));
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? workspace.case !== null;
}

export async function runCommand(command: Command | undefined): Promise<void> {
  try {
    if (command && isEnabled(command)) await command.run();
  } catch (error) {
    toastError(error);
  }
}

const TAKES_TEXT =
  'textarea, select, [contenteditable], [role=menu] *, input:not([type=checkbox], [type=radio], [type=range])';

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const typing = event.target instanceof Element && event.target.matches(TAKES_TEXT);
  const command = commands.find(
    (command) =>
      command.shortcut !== undefined &&
      isPressed(command.shortcut, event, onMac()) &&
      (!typing || worksWhileTyping(command.shortcut)) &&
      isEnabled(command),
  );
  if (!command?.shortcut) return;
  const inDialog = document.querySelector('dialog:modal') !== null;
  // A key that the page leaves alone goes on to the native menu, which would run the command too.
  if (!inDialog || worksWhileTyping(command.shortcut)) event.preventDefault();
  if (!inDialog) void runCommand(command);
}
