<script lang="ts">
  import { onMount } from 'svelte';
  import { linkTo, router } from '../../lib/router/router.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import { clamp } from '../../lib/cells';
  import { keepAddress } from '../../lib/router/address.svelte';
  import ShareDialog from '../../table/dialogs/ShareDialog.svelte';
  import { VERSION } from '../../model/links/parameters';
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { reviewActions, reviewBindings } from './controls';
  import Commentary from './Commentary.svelte';
  import Findings from './Findings.svelte';
  import LineChoice from './LineChoice.svelte';
  import { marksOf } from './marks';
  import TurningPoints from './TurningPoints.svelte';
  import type { Review } from './review.svelte';

  interface Props {
    review: Review;
    /** To the whole match. */
    link: string;
    result: string;
    /** Saves the match as SGF, and returns the file’s name. */
    onsave: () => string;
    /** The round is about to be opened with that link. */
    onanalyse: (link: string) => void;
  }

  const { review, link, result, onsave, onanalyse }: Props = $props();
  const { controller, view, move, round, at } = $derived(review);
  const { table } = $derived(controller);
  let sharing = $state(false);

  /** Each search is a Worker with memory of its own. */
  const MAX_SEARCHES = 4;
  const resume = () => void review.survey.start(clamp(navigator.hardwareConcurrency || 1, 1, MAX_SEARCHES));

  onMount(() => {
    const mounted = review;
    resume();
    return () => mounted.stop();
  });

  // A reload goes on looking for the worst move.
  keepAddress(() => (review.seeksWorst ? link : `${link}&round=${review.rounds.indexOf(round) + 1}&at=${at}`));

  const analysisLink = $derived.by(() => {
    const { rules, text } = round.start.key;
    const moves = round.steps.map(({ outcome }) => outcome.turn).join(' ');
    return linkTo('analysis', { v: VERSION, rules, from: text, moves, at, lead: round.darkLead });
  });

  function analyse() {
    onanalyse(analysisLink);
    router.go(analysisLink);
  }

  const mover = $derived(move?.step.outcome.mover);
  const trying = $derived(view.name === 'trying');

  /** On a phone the commentary scrolls with the findings, so each new one is brought back into sight. */
  let scrubbing = false;
  const showsTop = (scroller: HTMLElement) => {
    if (view.name && !scrubbing) scroller.scrollTo(0, 0);
  };
  const noteTarget = ({ target }: Event) => (scrubbing = target instanceof Element && !!target.closest('.graph'));
</script>

<svelte:window onpointerdowncapture={noteTarget} onkeydowncapture={noteTarget} />

<div class={['frame', { trying }]}>
  <TableScreen
    {controller}
    title={t('review.title')}
    subtitle={result}
    back={toOpener()}
    home={mover}
    supplies={trying && mover ? [mover] : []}
    marks={marksOf(review)}
    actions={reviewActions(review)}
    bindings={reviewBindings(review)}
  >
    {#snippet words()}
      <div class="notes">
        {#if view.name === 'line'}
          <LineChoice {review} shown={view.line} />
        {:else if !trying}
          <TurningPoints {review} />
        {/if}
        <div class="story" {@attach showsTop}>
          <Commentary {review} />
          <div class="details">
            <Findings {review} onresume={resume}>
              <button class="button" onclick={analyse}><Icon name="search" />{t('common.analyse')}</button>
              <button class="button" onclick={() => (sharing = true)}><Icon name="link" />{t('common.share')}</button>
            </Findings>
          </div>
        </div>
      </div>
    {/snippet}
  </TableScreen>
</div>

{#if sharing}
  <ShareDialog
    links={[
      { label: t('review.wholeGame'), link },
      { label: t('study.thisPosition'), link: analysisLink },
    ]}
    scene={{ pieces: table.shown.pieces, territory: table.shown.territory, lastBuilt: table.turns.at(-1)?.built }}
    name="cathedral-move-{at}"
    {onsave}
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  .frame {
    --words-height: clamp(150px, 27dvh, 290px);
  }
  .trying {
    --words-height: 56px;
  }
  .notes,
  .story {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
  }
  .notes {
    height: 100%;
    contain: size;
  }
  .story {
    flex: 1;
    padding-inline: 4px;
  }
  .details {
    overflow-y: auto;
  }
  @media (orientation: portrait), (max-height: 520px) {
    .story {
      gap: 2px;
      overflow-y: auto;
      mask-image: linear-gradient(to top, transparent, black 6px);
    }
    .details {
      overflow: visible;
    }
    .trying .details {
      display: none;
    }
    .trying :global(.commentary) {
      min-height: 0;
    }
  }
</style>
