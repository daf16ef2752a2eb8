<script lang="ts">
  import CommandPalette from './CommandPalette.svelte';
  import { shellDialog } from './layout.svelte';
  import ResourcePicker from './ResourcePicker.svelte';
  import RunPicker from './RunPicker.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';

  const DIALOGS = {
    palette: CommandPalette,
    runs: RunPicker,
    resources: ResourcePicker,
    shortcuts: ShortcutsDialog,
  };
  const Open = $derived(shellDialog.open && DIALOGS[shellDialog.open]);
</script>

{#if Open}<Open onclose={() => (shellDialog.open = null)} />{/if}
