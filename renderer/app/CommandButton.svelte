<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { withShortcut } from '../ui/shortcut';
  import { commandById, isEnabled, runCommand } from './commands';

  const { id, ...rest }: { id: string } & ComponentProps<typeof Button> = $props();
  const command = $derived(commandById(id));
</script>

{#if command}
  <Button
    label={rest.children ? undefined : command.title}
    title={withShortcut(command.title, command.shortcut)}
    disabled={!isEnabled(command)}
    onclick={() => runCommand(command)}
    {...rest}
  />
{/if}
