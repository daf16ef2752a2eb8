<script lang="ts">
  import { onDestroy } from 'svelte';
  import { NO_RULES, type UserRules } from '../../shared/redact/model';
  import { rulesSchema } from '../../shared/redact/rules-file';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { toastError } from '../ui/toasts.svelte';
  import { RULE_LISTS } from './rule-lists';
  import type { RuleTrial } from './rule-trial.svelte';
  import { secrets } from './secrets.svelte';

  const { caseId, trial }: { caseId: string; trial: RuleTrial } = $props();

  const TYPING_PAUSE_MS = 200;

  let list = $state<keyof UserRules>('words');
  let text = $state('');

  const parsed = $derived(rulesSchema.safeParse({ ...NO_RULES, [list]: [text] }));
  const rules = $derived(text ? parsed.data : undefined);
  const canAdd = $derived(rules !== undefined && (list !== 'patterns' || trial.state === 'passed'));
  const problem = $derived(text ? parsed.error?.issues[0]?.message : undefined);

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!rules || !canAdd) return;
    const added = rules;
    text = '';
    await secrets.changeRules('add', added).catch(toastError);
  }

  onDestroy(() => trial.stop());

  $effect(() => {
    const tried = rules;
    trial.stop();
    const timer = setTimeout(() => tried && trial.start(caseId, tried), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<form onsubmit={add}>
  <Segmented label="Kind of rule" options={RULE_LISTS} bind:value={list} />
  <div class="line">
    <input
      class="mono"
      aria-label="New rule"
      aria-invalid={problem !== undefined}
      spellcheck="false"
      placeholder={RULE_LISTS.find(({ value }) => value === list)?.hint}
      bind:value={text}
    />
    <Button type="submit" variant="primary" disabled={!canAdd}>Add</Button>
  </div>
  <div class="line status">
    <span role="status" class={problem || trial.state === 'failed' ? 'problem' : 'muted'}>
      {problem ?? trial.message}
    </span>
    {#if trial.state === 'running'}
      <button
        type="button"
        class="link"
        onclick={() => trial.stop('failed', 'Cancelled. A pattern can be added once it has run to the end.')}
      >
        Cancel
      </button>
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }

  .line {
    display: flex;
    gap: var(--space-2);
    width: 100%;
  }

  input {
    flex: 1;
  }

  .status {
    min-height: 1.5em;
  }

  .problem {
    color: var(--danger);
  }
</style>
