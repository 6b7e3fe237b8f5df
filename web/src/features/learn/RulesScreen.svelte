<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { lessonLink } from './course';
  import Diagram from './reference/Diagram.svelte';
  import MatchExample from './reference/MatchExample.svelte';
  import PieceChart from './reference/PieceChart.svelte';
  import { pictureOf } from './reference/plateScene';
  import { captionOf, TOPICS } from './reference/topics';
  import Variants from './reference/Variants.svelte';

  const { app }: ScreenProps = $props();
  const { core } = $derived(app);
</script>

<div class="rules">
  <Page title={t('rulebook.title')} back={toOpener()}>
    <p class="aim">
      {t('rulebook.aim')}
    </p>
    <div class="tools">
      <a class="button" href="#learn"><Icon name="learn" />{t('rulebook.learn')}</a>
      <button class="button" onclick={() => print()}>{t('rulebook.print')}</button>
    </div>
    <div class="sheets">
      <section class="surface">
        <h2>{t('rulebook.pieces')}</h2>
        <p>
          {t('rulebook.piecesText')}
        </p>
        <PieceChart {core} />
      </section>
      <section class="surface">
        <h2>{t('rulebook.round')}</h2>
        <ol>
          <li>{t('rulebook.roundStart')}</li>
          <li>
            {t('rulebook.roundTurns')}
          </li>
          <li>{t('rulebook.roundClaims')}</li>
          <li>
            {t('rulebook.roundSkips')}
          </li>
          <li>{t('rulebook.roundEnd')}</li>
        </ol>
      </section>
      {#each TOPICS as topic (topic.name)}
        {const title = $derived(t(`topic.${topic.name}.title`))}
        <section class="surface">
          <div class="heading">
            <h2>{title}</h2>
            <a href={lessonLink(topic.lesson)} aria-label={t('rulebook.tryTopic', { title })}>{t('rulebook.try')}</a>
          </div>
          <p>{t(`topic.${topic.name}.text`)}</p>
          <div class="plates">
            {#each topic.plates as plate, index (plate)}
              <figure>
                <Diagram {...pictureOf(core, topic, plate)} crop={topic.crop} />
                <figcaption class="soft">{captionOf(topic, index)}</figcaption>
              </figure>
            {/each}
          </div>
        </section>
      {/each}
      <section class="winning surface">
        <h2>{t('rulebook.winning')}</h2>
        <p>
          {t('rulebook.points')}
        </p>
        <p>
          {t('rulebook.match')}
        </p>
        <MatchExample {core} />
      </section>
      <section class="wide surface">
        <h2>{t('rulebook.editions')}</h2>
        <p>{t('rulebook.editionsText')}</p>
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
    margin: -12px -8px;
    padding: 12px 8px;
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
    text-wrap: balance;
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
