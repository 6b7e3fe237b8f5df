import { startCore, type Core } from '../core';
import type { Question, Report } from './messages';

let started: Promise<Core> | undefined;

const send = (report: Report) => postMessage(report);

async function answer({ task, search, compiled }: Question) {
  const { bridge } = await (started ??= startCore(compiled));
  send({
    answer: task === 'choose' ? bridge.chooseMove(search) : bridge.analyze(search, (progress) => send({ progress })),
  });
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  answer(data).catch((error: unknown) => send({ answer: { error: String(error) } }));
});
