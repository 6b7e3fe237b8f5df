<script lang="ts">
  import type { Core } from '../../../../core/core';
  import { locale, t } from '../../../../lib/messages/messages.svelte';
  import { router } from '../../../../lib/router/router.svelte';
  import Segmented from '../../../../lib/widgets/Segmented.svelte';
  import Switch from '../../../../lib/widgets/Switch.svelte';
  import { tidyName } from '../../../../lib/words';
  import { tournamentLink } from '../../../../model/links/club';
  import RulesChoice from '../../../../table/options/RulesChoice.svelte';
  import PaceChoice from '../../home/PaceChoice.svelte';
  import type { Connection } from '../../net/connection.svelte';
  import { tournamentReply, type TournamentHead } from '../../net/protocol';
  import { drawSecret } from '../../net/server';
  import type { Pace } from '../../pace';
  import { gameRounds, gameSeconds, roughly } from '../words';

  const { core, connection }: { core: Core; connection: Connection } = $props();

  const MAX_NAME = 60;
  const SYSTEMS = ['swiss', 'round-robin'] as const;
  const ROUNDS = [2, 3, 4, 5, 6, 7, 8, 9];
  const BREAKS = [10, 30, 120, 600];
  const NO_SHOWS = [60, 120, 300, 600];

  let name = $state('');
  let system = $state<TournamentHead['system']>('swiss');
  let rounds = $state(4);
  let clock = $state.raw({ seconds: 300, increment: 3 });
  let rules = $state('standard');
  let wantsRated = $state(true);
  let listed = $state(false);
  let breakSeconds = $state(30);
  let noShowSeconds = $state(120);

  const ratable = $derived(rules === 'standard');
  const rated = $derived(wantsRated && ratable);
  const roundSeconds = $derived(gameSeconds(core, rules, clock));

  /** If a reply is lost, the same secret finds the same tournament. */
  const secret = drawSecret();
  let making = $state(false);
  let trouble = $state('');

  async function make(event: SubmitEvent) {
    event.preventDefault();
    if (making) return;
    making = true;
    const order = {
      ...{ secret, name: tidyName(name) || t('tournament.new.usualName'), system, clock, rules, rated, listed },
      rounds: system === 'swiss' ? rounds : undefined,
      break_seconds: breakSeconds,
      no_show_seconds: noShowSeconds,
    };
    const { value, refusal } = await connection.request({ type: 'tournament-create', ...order }, tournamentReply);
    if (value) return router.go(tournamentLink(value.tournament.id));
    making = false;
    trouble = t('tournament.failed', { cause: refusal.message });
  }

  function timeChoice(value: number) {
    const [count, unit] = value < 60 ? [value, 'second'] : [value / 60, 'minute'];
    return { value, label: count.toLocaleString(locale(), { style: 'unit', unit }) };
  }
</script>

<!-- The dialog of the rules has buttons of its own, which must not send a form. -->
<div class="fields">
  <form id="new-tournament" onsubmit={make}>
    <label>
      <strong>{t('tournament.new.name')}</strong>
      <input bind:value={name} maxlength={MAX_NAME} placeholder={t('tournament.new.usualName')} dir="auto" />
    </label>
  </form>
  <div>
    <Segmented
      legend={t('tournament.new.system')}
      choices={SYSTEMS.map((value) => ({ value, label: t(`tournament.system.${value}`) }))}
      value={system}
      onchange={(chosen: typeof system) => (system = chosen)}
    />
    <p class="soft">{t(system === 'swiss' ? 'tournament.new.swiss' : 'tournament.new.roundRobin')}</p>
  </div>
  {#if system === 'swiss'}
    <Segmented
      legend={t('tournament.new.rounds')}
      choices={ROUNDS.map((value) => ({ value, label: String(value) }))}
      value={rounds}
      onchange={(chosen: number) => (rounds = chosen)}
    />
  {/if}
  <div>
    <PaceChoice pace={{ clock, days: null }} kinds={[]} onchange={(pace: Pace) => (clock = pace.clock ?? clock)} />
    <p class="soft">{t('tournament.new.gameRounds', { count: gameRounds(core, rules) })}</p>
  </div>
  <Switch
    label={t('tournament.new.rated')}
    meaning={t('tournament.new.ratedMeaning', { state: !ratable ? 'barred' : rated ? 'on' : 'off' })}
    checked={rated}
    disabled={!ratable}
    onchange={(checked: boolean) => (wantsRated = checked)}
  />
  <Switch
    label={t('tournament.new.listed')}
    meaning={t('tournament.new.listedMeaning', { listed })}
    checked={listed}
    onchange={(checked: boolean) => (listed = checked)}
  />
  <details>
    <summary>{t('tournament.new.more')}</summary>
    <div class="fields">
      <RulesChoice {core} {rules} byColour={false} onchange={(chosen: string) => (rules = chosen)} />
      <Segmented
        legend={t('tournament.new.break')}
        choices={BREAKS.map(timeChoice)}
        value={breakSeconds}
        onchange={(chosen: number) => (breakSeconds = chosen)}
      />
      <div>
        <Segmented
          legend={t('tournament.new.noShow')}
          choices={NO_SHOWS.map(timeChoice)}
          value={noShowSeconds}
          onchange={(chosen: number) => (noShowSeconds = chosen)}
        />
        <p class="soft">{t('tournament.new.noShowMeaning')}</p>
      </div>
    </div>
  </details>
  <p class="length">
    {system === 'swiss'
      ? t('tournament.length.all', { rounds, time: roughly(rounds * roundSeconds) })
      : t('tournament.length.round', { time: roughly(roundSeconds) })}
  </p>
  {#if trouble}<p role="alert">{trouble}</p>{/if}
  <button class="button primary" form="new-tournament" disabled={making}>
    {t(making ? 'tournament.new.making' : 'tournament.new.make')}
  </button>
</div>

<style>
  .fields,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  label {
    gap: 4px;
  }
  input {
    padding: 0 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }
  ::placeholder {
    color: var(--text-soft);
    opacity: 0.8;
  }
  p {
    margin-top: 4px;
    font-size: 1rem;
    line-height: 1.15;
  }
  details {
    margin-top: -6px;
  }
  summary {
    color: var(--gold);
    font-weight: 700;
    cursor: pointer;
  }
  .length {
    margin-top: -4px;
  }
  [role='alert'] {
    color: var(--bad);
  }
  .primary {
    min-height: 52px;
    font: 700 1.2rem var(--font-title);
  }
</style>
