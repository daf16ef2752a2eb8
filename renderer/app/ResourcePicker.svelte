<script lang="ts">
  import Address from '../ui/Address.svelte';
  import Picker from '../ui/Picker.svelte';
  import StatusMark from '../ui/StatusMark.svelte';
  import { layout } from './layout.svelte';
  import { resourceChoices, type ResourceChoice } from './resource-choices';
  import { workspace } from './workspace.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const items = workspace.run ? resourceChoices(workspace.run) : [];

  function inspect({ index }: ResourceChoice): void {
    layout.inspector.open = true;
    workspace.select({ kind: 'span', index });
  }
</script>

<Picker
  title="Go to a resource by address or status"
  {items}
  textOf={({ span, phase }) => `${span.address} ${span.status} ${phase}`}
  onpick={inspect}
  {onclose}
>
  {#snippet row({ span, phase })}
    <StatusMark status={span.status} />
    <Address address={span.address} /><span class="spacer"></span>
    <span class="muted">{phase}</span>
  {/snippet}
</Picker>
