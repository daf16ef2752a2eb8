<!-- Keeps the native menu in step with the list of commands. -->
<script lang="ts">
  import { desktop, onDesktop } from '../store/desktop';
  import { commandById, commands, featureOf, isEnabled, runCommand } from './commands';

  // A string, so that the menu is rebuilt only when an item changes.
  const enabled = $derived(commands.map((command) => Number(!!command.menu && isEnabled(command))).join(''));

  $effect(() => {
    void desktop.setMenu(
      commands.flatMap((command, index) => {
        const { id, title, menu, shortcut } = command;
        return menu
          ? {
              id,
              title,
              menu,
              shortcut,
              enabled: enabled[index] === '1',
              group: featureOf(command),
            }
          : [];
      }),
    );
  });
  $effect(() => onDesktop('command', (id) => void runCommand(commandById(id))));
</script>
