<script lang="ts">
  import Board from '../../board/flat/Board.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { Scene } from '../../board/scene';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import CopyButton from '../../lib/widgets/CopyButton.svelte';
  import { download } from '../../lib/download';
  import { pictureOf } from '../../board/picture';

  interface Props {
    /** Each link is a `#…` hash. */
    links: { label: string; link: string }[];
    scene: Scene;
    /** Of the picture's file, without `.png`. */
    name: string;
    /** Written under the picture. */
    caption?: string;
    /** Saves the moves as SGF, and returns the file’s name. */
    onsave?: () => string;
    onclose: () => void;
  }

  const { links, scene, name, caption = '', onsave, onclose }: Props = $props();

  const id = $props.id();
  const fields = $state<HTMLInputElement[]>([]);
  const still = $derived({ ...scene, ghost: undefined, cursor: undefined, leaving: undefined });
  let preview: HTMLElement;
  let report = $state('');

  async function savePicture() {
    try {
      download(await pictureOf(preview, caption), `${name}.png`);
      report = t('share.saved', { file: `${name}.png` });
    } catch {
      report = t('share.noPicture');
    }
  }
</script>

<Dialog title={t('common.share')} {onclose}>
  <div class="preview on-board" bind:this={preview}><Board scene={still} /></div>
  {#each links as { label, link }, index (label)}
    <div class="link">
      <label for="{id}-{index}">{label}</label>
      <input
        id="{id}-{index}"
        readonly
        value={new URL(link, location.href).href}
        onfocus={(event) => event.currentTarget.select()}
        bind:this={fields[index]}
      />
      <CopyButton
        field={() => fields[index]}
        label={t('share.copy', { label })}
        onreport={(text: string) => (report = text)}
      />
    </div>
  {/each}
  <p class="soft" role="status">{report || t('share.private')}</p>
  {#snippet actions()}
    {#if onsave}
      <button class="button save" onclick={() => (report = t('share.saved', { file: onsave() }))}>
        <Icon name="download" />{t('share.saveRecord')}
      </button>
    {/if}
    <button class="button primary" onclick={savePicture}><Icon name="picture" />{t('share.savePicture')}</button>
  {/snippet}
</Dialog>

<style>
  .preview {
    width: min(100%, 32dvh);
    aspect-ratio: var(--board-aspect);
    margin: auto;
  }
  /* The picture is taken from this board, so nothing on it may be half faded in. */
  .preview :global(*) {
    animation: none !important;
  }
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 6px;
  }
  label {
    grid-column: 1 / -1;
    font-weight: 700;
  }
  input {
    padding: 0 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    font-size: 1rem;
    text-overflow: ellipsis;
  }
  .save {
    flex-grow: 1;
  }
  p {
    font-size: 0.95rem;
  }
</style>
