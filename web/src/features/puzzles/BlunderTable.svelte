<!-- One of the player's own blunders, on the board again. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { locale, t } from '../../lib/messages/messages.svelte';
  import { router } from '../../lib/router/router.svelte';
  import { playSound } from '../../lib/sound/sounds';
  import { briefly } from '../../lib/words';
  import type { App } from '../../model/app.svelte';
  import { idOf, isLearned, restOf, type Blunder } from '../../model/blunders';
  import { handAdvice, type Remark } from '../../table/advice';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { reasonInWords } from '../../table/why/reasons';
  import { actionsOf, bindingsOf } from './controls';
  import { Correction } from './correction.svelte';
  import { linkToBlunder, OVERVIEW_LINK } from './links';
  import { hintOf } from './narration';

  const props: { app: App; blunder: Blunder } = $props();
  const { app, blunder } = untrack(() => ({ ...props }));
  const { blunders } = app;

  const correction = new Correction(app, blunder, (right) => blunders.tried(blunder, right));
  const { controller, player, start } = correction;
  const { phase, verdict, best, hints } = $derived(correction);
  const played = app.core.bridge.previewTurn(start.key, blunder.turn).value?.built;
  const latest = $derived(blunders.all.find((one) => idOf(one) === idOf(blunder)) ?? blunder);

  onMount(() => () => correction.stop());

  $effect(() => {
    if (phase === 'wrong') playSound('refusal');
    else if (phase === 'solved') playSound('success');
  });

  /** Looks on from this one and round again, so that skipping reaches them all. */
  function goOn() {
    const { all } = blunders;
    const [place, due] = [all.indexOf(latest), blunders.due()];
    const next = [...all.slice(place + 1), ...all.slice(0, Math.max(place, 0))].find((one) => due.includes(one));
    router.go(next ? linkToBlunder(next) : OVERVIEW_LINK);
  }

  function meritOfBest(): string {
    const merit = best && app.core.bridge.explainSuggestion(start.key, best).value?.merits[0];
    return merit ? reasonInWords(merit, { mover: player, you: player }) : '';
  }

  const advice = $derived.by((): Remark => {
    if (phase === 'failed') return { text: t('blunder.failedText'), tone: 'bad' };
    if (phase === 'judging') return { text: '' };
    if (phase === 'thinking') {
      const task = played ? t('blunder.task', { move: briefly(played) }) : '';
      const hint = best && hints > 0 ? hintOf({ hints, best }) : '';
      const onHand = handAdvice(controller);
      // A hint picks its building up, so it takes the place of how to move one.
      return onHand && (onHand.tone === 'bad' || !hint || controller.hand.kind !== best?.kind)
        ? onHand
        : { text: hint || task };
    }
    if (phase === 'wrong' && verdict) {
      const { judgement, reason } = verdict;
      const why = reason ? reasonInWords(reason, { mover: player, you: player }) : '';
      return { text: `${t('blunder.loses', { loss: judgement.loss })} ${why}`.trim(), tone: 'bad' };
    }
    const onward = isLearned(latest) ? t('blunder.learned') : t('blunder.returns', { days: restOf(latest) });
    const other = best && verdict?.judgement.grade === 'good' ? t('blunder.alsoGood', { move: briefly(best) }) : '';
    return phase === 'solved'
      ? { text: `${other} ${onward}`.trim(), tone: 'good' }
      : { text: `${meritOfBest()} ${onward}`.trim() };
  });
</script>

<TableScreen
  {controller}
  title={t('blunder.one')}
  subtitle={new Date(blunder.playedAt).toLocaleDateString(locale())}
  back={{ label: t('puzzle.all'), href: OVERVIEW_LINK }}
  home={player}
  player={(colour) => ({ role: colour === player ? t('play.you') : '' })}
  marks={{ suggestion: phase === 'thinking' && hints > 1 ? best?.cells : undefined }}
  coaching={false}
  actions={actionsOf(correction, goOn)}
  bindings={bindingsOf(correction, goOn)}
>
  {#snippet words()}
    <Status headline={t(`blunder.phase.${phase}`)} crest={player} {advice} complaint={controller.complaint} />
  {/snippet}
</TableScreen>
