<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../../lib/messages/messages.svelte';
  import Dialog from '../../../../lib/widgets/Dialog.svelte';
  import type { Pairing, TournamentState } from '../../net/protocol';
  import type { Feed } from '../feed.svelte';
  import { nameIn } from '../words';

  interface Props {
    feed: Feed;
    tournament: TournamentState;
    round: number;
    pairing: Pairing;
    onclose: () => void;
  }

  const { feed, tournament, round, pairing, onclose }: Props = $props();

  const choices = $derived([
    { value: 'dark', label: t('tournament.correct.wins', { name: nameIn(tournament, pairing.dark) }) },
    { value: 'light', label: t('tournament.correct.wins', { name: nameIn(tournament, pairing.light) }) },
    { value: 'draw', label: t('tournament.correct.draw') },
    { value: 'none', label: t('tournament.correct.none') },
    ...(pairing.corrected ? [{ value: 'played', label: t('tournament.correct.undo') }] : []),
  ]);
  const name = $props.id();
  let chosen = $state<string | null>(untrack(() => pairing.result));
  let refused = $state(false);

  async function save() {
    if (feed.busy) return;
    if (chosen === pairing.result) return onclose();
    const result = chosen === 'played' ? null : chosen;
    if (await feed.change({ type: 'tournament-correct', round, board: pairing.board, result })) onclose();
    else refused = true;
  }
</script>

<Dialog title={t('tournament.correct', { board: pairing.board })} {onclose}>
  <fieldset>
    <legend>{t('tournament.round', { round })}</legend>
    {#each choices as { value, label } (value)}
      <label><input type="radio" {name} {value} bind:group={chosen} />{label}</label>
    {/each}
  </fieldset>
  <p class="soft">{t('tournament.correct.text')}</p>
  {#if refused}<p role="alert">{feed.trouble}</p>{/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" onclick={save}>{t('tournament.correct.save')}</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 700;
  }
  label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--target);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
  }
  p {
    font-size: 1rem;
    line-height: 1.2;
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
