<!-- One position of the book: the moves that led to it, and the best replies. -->
<script lang="ts">
  import proofs from '#data/proofs.json';
  import { inWords, estimateOf } from '../../table/study/estimate';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import { analysisLink } from '../../model/links/analysis';
  import { headlineOf } from '../../table/study/narration';
  import PlayOnDialog from '../../table/study/PlayOnDialog.svelte';
  import type { App } from '../../model/app.svelte';
  import Board from '../../board/flat/Board.svelte';
  import { sure } from '../../core/core';
  import type { Piece } from '../../core/types';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import InPlay from '../../table/study/InPlay.svelte';
  import { stepFrom } from '../../core/step';
  import Crest from '../../board/Crest.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { briefly, namedApart } from '../../lib/words';
  import { movesOf, openingsLink, type Line } from './line';
  import { costAt, theoremAt } from './proofs';
  import { costInWords, popularity } from './words';

  const { app, book, line }: { app: App; book: Uint8Array; line: Line } = $props();

  let pointedAt = $state.raw<Piece>();
  let playingOn = $state(false);

  const moves = $derived(movesOf(line.steps));
  const last = $derived(line.steps.at(-1));
  const position = $derived(last?.after ?? line.notes.start);
  const playedIn = $derived(app.seats.gameAt(position));
  const replies = $derived(
    sure(app.core.bridge.bookReplies(book, position.key)).map((reply) => ({
      ...reply,
      ...stepFrom(app.core, position, reply.move),
    })),
  );
  const theorem = $derived(theoremAt(proofs, line.first, moves));
  const cost = $derived(costAt(proofs, line.first, moves));
  const names = $derived(namedApart(replies.map(({ outcome }) => outcome.built)));
  const suggested = $derived(playedIn ? undefined : (pointedAt ?? replies[0]?.outcome.built));
</script>

<Page title={t('openings.title')} back={{ label: t('openings.allPlaces'), href: openingsLink(line.first) }}>
  <div class="explorer">
    <div class="pinned">
      <div class="picture">
        <Board scene={{ ...position, lastBuilt: last?.outcome.built, suggestion: suggested?.cells }} />
      </div>
    </div>
    <div class="side">
      <nav aria-label={t('openings.soFar')}>
        {#each line.steps as { outcome }, index (index)}
          <a
            href={openingsLink(line.first, moves.slice(0, index + 1))}
            aria-current={index === moves.length - 1 ? 'step' : undefined}
          >
            <Crest colour={outcome.mover} />
            <span class="visually-hidden">{t('common.colour', { colour: outcome.mover })}:</span>
            {briefly(outcome.built)}
          </a>
        {/each}
      </nav>
      <h2>{headlineOf(position)}</h2>
      {#if theorem && !playedIn}
        <p class="proof">{t('openings.proven', { first: line.first, margin: theorem.margin })}</p>
      {/if}
      {#if playedIn}
        <InPlay game={playedIn} />
      {:else if replies.length === 0}
        <p class="soft">{t('openings.bookEnds')}</p>
      {:else}
        <ol aria-label={t('openings.replies')}>
          {#each replies as { move, margin, share, goesOn, outcome, after }, rank (move)}
            <li>
              <a
                class={['surface', { marked: outcome.built === suggested }]}
                href={openingsLink(line.first, [...moves, move])}
                onpointerenter={() => (pointedAt = outcome.built)}
                onfocus={() => (pointedAt = outcome.built)}
              >
                <MiniBoard position={after} />
                <span>
                  <strong>{capitalised(names[rank] ?? '')}</strong>
                  <span class="soft note">{popularity(share)}{goesOn ? '' : ` · ${t('openings.lineEnds')}`}</span>
                </span>
                <strong class="value">{inWords(estimateOf({ mover: outcome.mover, margin, proven: false }))}</strong>
              </a>
            </li>
          {/each}
        </ol>
        <p class="soft note">
          {t('openings.legend')}
        </p>
      {/if}
      {#if cost && !theorem}<p class="soft note cost">{t('openings.proofCost', costInWords(cost))}</p>{/if}
      <div class="buttons">
        <a class="button" href={openingsLink(line.first, moves.slice(0, -1))}><Icon name="undo" />{t('common.back')}</a>
        <a class="button" href={analysisLink(app.core, line.notes)}><Icon name="search" />{t('common.analyse')}</a>
        <button class="button" disabled={!position.toMove} onclick={() => (playingOn = true)}>
          <Icon name="play" />{t('openings.playOn')}
        </button>
      </div>
    </div>
  </div>
</Page>

{#if playingOn}<PlayOnDialog {app} {position} onclose={() => (playingOn = false)} />{/if}

<style>
  .explorer {
    display: grid;
    gap: 8px 28px;
    align-items: start;
  }
  .pinned {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  .picture {
    width: min(100%, 44dvh);
    aspect-ratio: var(--board-aspect);
    margin-inline: auto;
  }
  @media (orientation: portrait) {
    .pinned {
      border-radius: 0 0 14px 14px;
      background: var(--page);
    }
    li a {
      scroll-margin-block: 50dvh 70px;
    }
  }
  @media (orientation: portrait) and (max-height: 640px) {
    .picture {
      width: 36dvh;
    }
  }
  @media (orientation: landscape) {
    .explorer {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
    .picture {
      width: min(100%, 80dvh);
    }
  }
  .side {
    display: grid;
    gap: 8px;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
  }
  nav a {
    display: flex;
    gap: 0.25em;
    align-items: center;
    min-height: 30px;
    padding: 0 7px;
    border-radius: 6px;
    color: var(--text);
    text-decoration: none;
  }
  @media (pointer: coarse), (max-width: 480px) {
    nav a {
      min-height: 44px;
    }
  }
  nav [aria-current] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  h2,
  .value {
    color: var(--gold);
  }
  h2 {
    font-size: 1.2rem;
  }
  ol {
    display: grid;
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li a {
    display: grid;
    grid-template-columns: 56px 1fr auto;
    gap: 10px;
    align-items: center;
    padding: 4px 12px 4px 6px;
    color: var(--text);
    line-height: 1.15;
    text-decoration: none;
  }
  .marked {
    border-color: var(--mark-hint);
    box-shadow: inset 0 0 0 1px var(--mark-hint);
  }
  @media (hover: hover) {
    .side a:not(.button):hover {
      background: var(--panel-hover);
    }
  }
  .proof {
    font-weight: 700;
  }
  .note {
    display: block;
    font-size: 0.9rem;
  }
  .buttons {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 6px;
    padding: 6px;
    border-radius: 14px 14px 0 0;
    background: var(--page);
  }
  .buttons > * {
    flex: 1;
    padding: 0;
  }
</style>
