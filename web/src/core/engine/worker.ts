/** Searches, and has no words: the page puts its problems into them. */
import createModule from '#wasm/cathedral.js';
import type { CoreModule } from '../bridge';
import { instantiated } from '../instantiated';
import type { Question, Report } from './messages';

let started: Promise<CoreModule> | undefined;

const send = (report: Report) => postMessage(report);

async function answer({ task, search, compiled }: Question) {
  const core = await (started ??= instantiated(createModule, compiled));
  send({
    answer: task === 'choose' ? core.chooseMove(search) : core.analyze(search, (progress) => send({ progress })),
  });
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  answer(data).catch((error: unknown) => send({ fault: String(error) }));
});
