<!-- Everything online, once a game server has been found beside the page. -->
<script lang="ts" module>
  // In this screen's file, so that a player who leaves the table with no network has it already.
  export * from './away/exports';

  /** So that the bar doesn't blink between one of its pages and the next. */
  let lastFound: Info | null = null;
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import { router } from '../../lib/router/router.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { clubLink } from '../../model/links/club';
  import { onlineLink } from '../../model/links/online';
  import Home from './home/Home.svelte';
  import { receiveSeat } from './keeping';
  import { identity } from './net/identity.svelte';
  import { isId, type Info } from './net/protocol';
  import { fetchInfo, type Absence } from './net/server';
  import NoServer from './NoServer.svelte';
  import AddDevice from './players/AddDevice.svelte';
  import Leaderboard from './players/Leaderboard.svelte';
  import OwnPage from './players/OwnPage.svelte';
  import Profile from './players/Profile.svelte';
  import WatchList from './players/WatchList.svelte';
  import Room from './Room.svelte';
  import TournamentList from './tournaments/TournamentList.svelte';
  import TournamentScreen from './tournaments/TournamentScreen.svelte';
  import Waiting from './Waiting.svelte';

  const props: ScreenProps = $props();
  const { app, parameters } = untrack(() => ({ ...props }));

  const RETRY_MS = 3000;
  const game = parameters.get('game');
  const secret = parameters.get('seat');
  const code = parameters.get('code');
  const player = parameters.get('player');
  const opponent = parameters.get('opponent');
  const tournament = parameters.get('tournament');
  const show = parameters.get('show');
  let server = $state.raw<Info | Absence | null>(game === null ? lastFound : null);

  onMount(() => {
    // Otherwise whoever is next sent this page's address would get the player, or the seat, too.
    if (code !== null) router.note(clubLink('me'));
    if (secret !== null) {
      router.note(onlineLink(game ?? ''));
      const refusal = isId(game) && receiveSeat(app.seats, game, secret);
      if (refusal) app.storage.tell(refusal);
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    let gone = false;
    void (async function seek() {
      const found = await fetchInfo();
      if (typeof found !== 'string') await identity.establish();
      lastFound = typeof found === 'string' ? null : found;
      server = found;
      if (server === 'unreachable' && !gone) timer = setTimeout(() => void seek(), RETRY_MS);
    })();
    return () => {
      gone = true;
      clearTimeout(timer);
    };
  });
</script>

{#if game !== null && !isId(game)}
  <Message title={t('online.noSuchGame')} text={t('online.mistyped')} />
{:else if [player, opponent, tournament].some((id) => id !== null && !isId(id))}
  <Message title={t('app.noSuchScreen')} text={t('online.mistyped')} />
{:else if server === null}
  <Waiting title={t('online.title')} />
{:else if typeof server === 'string'}
  <NoServer {app} absence={server} />
{:else if game !== null}
  <Room {app} info={server} id={game} />
{:else if code !== null}
  <AddDevice {code} />
{:else if tournament !== null}
  <TournamentScreen {app} info={server} id={tournament} projector={parameters.get('view') === 'projector'} />
{:else if player !== null}
  <Profile id={player} />
{:else if show === 'me'}
  <OwnPage info={server} />
{:else if show === 'leaderboard'}
  <Leaderboard />
{:else if show === 'watch'}
  <WatchList core={app.core} />
{:else if show === 'tournaments'}
  <TournamentList {app} info={server} />
{:else}
  <Home {app} info={server} {opponent} />
{/if}
