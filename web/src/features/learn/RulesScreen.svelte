<script lang="ts">
  import type { ScreenProps } from '../../model/app.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { lessonLink } from './course';
  import Diagram from './reference/Diagram.svelte';
  import MatchExample from './reference/MatchExample.svelte';
  import PieceChart from './reference/PieceChart.svelte';
  import { pictureOf } from './reference/plateScene';
  import { TOPICS } from './reference/topics';
  import Variants from './reference/Variants.svelte';

  const { app }: ScreenProps = $props();
  const { core } = $derived(app);
</script>

<div class="rules">
  <Page title="The rules" back={toOpener()}>
    <p class="aim">
      Dark and Light share a walled city of 10 by 10 squares. Fit in as much as you can, and fence off ground so that
      the other can’t. Whoever is left holding less wins.
    </p>
    <div class="tools">
      <a class="button" href="#learn"><Icon name="learn" />Learn by playing</a>
      <button class="button" onclick={() => print()}>Print</button>
    </div>
    <div class="sheets">
      <section class="surface">
        <h2>The pieces</h2>
        <p>
          Each player has 14 buildings, 47 squares in all. They turn but never flip, so Light’s abbey and academy mirror
          Dark’s. The cathedral belongs to nobody.
        </p>
        <PieceChart {core} />
      </section>
      <section class="surface">
        <h2>A round</h2>
        <ol>
          <li>One player places the cathedral anywhere. The other builds first.</li>
          <li>
            Take turns to put one building on empty squares outside the other player’s territory. It needn’t touch
            anything, and is never moved.
          </li>
          <li>After each of your buildings but the first, you claim and capture as shown below.</li>
          <li>
            You must build if you can. If you can’t, you are skipped, until a capture hands you back a building that
            fits.
          </li>
          <li>The round ends when neither player can build.</li>
        </ol>
      </section>
      {#each TOPICS as topic (topic.title)}
        <section class="surface">
          <div class="heading">
            <h2>{topic.title}</h2>
            <a href={lessonLink(topic.lesson)} aria-label="Try it: {topic.title}">Try it</a>
          </div>
          <p>{topic.text}</p>
          <div class="plates">
            {#each topic.plates as plate (plate)}
              <figure>
                <Diagram {...pictureOf(core, topic, plate)} crop={topic.crop} />
                <figcaption class="soft">{plate.caption}</figcaption>
              </figure>
            {/each}
          </div>
        </section>
      {/each}
      <section class="winning surface">
        <h2>Winning</h2>
        <p>
          When a round ends, each square of your unbuilt buildings is a point against you. Territory scores nothing.
        </p>
        <p>
          A match has two rounds, and you keep your colour. Dark builds first in round 1, and Light in round 2. The
          lower total wins, and equal totals draw. If you resign, you lose the match.
        </p>
        <MatchExample {core} />
      </section>
      <section class="wide surface">
        <h2>Other editions</h2>
        <p>Printed rules differ. Before a match you can choose a preset, and change any single rule.</p>
        <Variants {core} />
      </section>
    </div>
  </Page>
</div>

<style>
  .aim {
    max-width: 44rem;
    margin: auto;
    font-size: 1.15rem;
    text-align: center;
    text-wrap: balance;
  }
  .tools {
    display: flex;
    gap: 8px;
    justify-content: center;
    margin: 12px 0 18px;
  }
  .sheets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 14px;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: clamp(10px, 1.4vw, 18px);
    break-inside: avoid;
  }
  .wide {
    grid-column: 1 / -1;
    break-inside: auto;
  }
  h2 {
    color: var(--gold);
    font-size: 1.2rem;
  }
  .heading {
    display: flex;
    gap: 12px;
    align-items: baseline;
    justify-content: space-between;
  }
  .heading a {
    color: var(--text-soft);
    white-space: nowrap;
  }
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-left: 1.2em;
  }
  .plates {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: auto;
  }
  figure {
    margin: 0;
  }
  figcaption {
    margin-top: 4px;
    font-size: 0.92em;
    line-height: 1.15;
    text-align: center;
  }

  @media print {
    /* Paper is white in either theme. */
    :global(:is(html, body):has(.rules)) {
      background: white;
      color-scheme: light !important;
    }
    .rules {
      --panel: transparent;
      --text-soft: black;
      --gold: black;
      color: black;
      zoom: 0.66;
    }
    .tools,
    .heading a,
    .winning :global(table) {
      display: none;
    }
    .rules :global(header a) {
      visibility: hidden;
    }
    .winning {
      grid-column: 1 / -1;
    }
    .wide {
      break-before: page;
    }
    .sheets {
      grid-template-columns: repeat(3, 1fr);
      margin-top: 12px;
    }
  }
</style>
