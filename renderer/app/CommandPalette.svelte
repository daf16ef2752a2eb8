<script lang="ts">
  import Keys from '../ui/Keys.svelte';
  import Picker from '../ui/Picker.svelte';
  import { commands, isEnabled, runCommand } from './commands';

  const { onclose }: { onclose: () => void } = $props();
  const items = commands.filter((command) => command.id !== 'app.palette' && isEnabled(command));
</script>

<Picker title="Run a command" {items} textOf={({ title }) => title} onpick={runCommand} {onclose}>
  {#snippet row({ title, shortcut })}
    <span class="truncate spacer">{title}</span>
    {#if shortcut}<Keys {shortcut} />{/if}
  {/snippet}
</Picker>
