<!-- Everything online, once a game server has been found beside the page. -->
<script lang="ts" module>
  // In this screen's file, so that a player who leaves the table with no network has it already.
  export { default as AwayGame } from './away/AwayGame.svelte';
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import { router } from '../../lib/router/router.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { onlineLink } from '../../model/links/online';
  import Home from './home/Home.svelte';
  import { receiveSeat } from './keeping';
  import { isGameId, type Info } from './net/protocol';
  import { fetchInfo, type Absence } from './net/server';
  import NoServer from './NoServer.svelte';
  import Room from './Room.svelte';
  import Waiting from './Waiting.svelte';

  const props: ScreenProps = $props();
  const { app, parameters } = untrack(() => ({ ...props }));

  const RETRY_MS = 3000;
  const game = parameters.get('game');
  const secret = parameters.get('seat');
  let server = $state.raw<Info | Absence | null>(null);

  onMount(() => {
    if (secret !== null) {
      // Otherwise whoever is next sent this page's address would get the seat too.
      router.note(onlineLink(game ?? ''));
      const refusal = isGameId(game) && receiveSeat(app.seats, game, secret);
      if (refusal) app.storage.tell(refusal);
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    let gone = false;
    void (async function seek() {
      server = await fetchInfo();
      if (server === 'unreachable' && !gone) timer = setTimeout(() => void seek(), RETRY_MS);
    })();
    return () => {
      gone = true;
      clearTimeout(timer);
    };
  });
</script>

{#if game !== null && !isGameId(game)}
  <Message title={t('online.noSuchGame')} text={t('online.mistyped')} />
{:else if server === null}
  <Waiting title={t('online.title')} />
{:else if typeof server === 'string'}
  <NoServer {app} absence={server} />
{:else if game === null}
  <Home {app} info={server} />
{:else}
  <Room {app} info={server} id={game} />
{/if}
