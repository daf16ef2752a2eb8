<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import Button from '../ui/Button.svelte';
  import { graphDialog } from './dialog.svelte';
</script>

<Button
  icon={Workflow}
  title="What it waited for and what it held up (G)"
  onclick={() => (graphDialog.open = true)}
>
  Show dependency graph
</Button>
