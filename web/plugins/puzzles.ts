/** Turns data/puzzles.jsonl into a module that lists it field by field, which makes the download a fifth smaller. */
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

type Row = Record<string, unknown>;

function columnsOf(rows: Row[]): Record<string, unknown[]> {
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return Object.fromEntries(fields.map((field) => [field, rows.map((row) => row[field] ?? null)]));
}

export const puzzles = (): Plugin => ({
  name: 'puzzles',
  load(id) {
    if (!id.endsWith('/puzzles.jsonl')) return null;
    const lines = readFileSync(id, 'utf8').trim().split('\n');
    const [header, ...rows] = lines.map((line) => JSON.parse(line) as Row & { steps: Row[] });
    const columns = {
      header,
      puzzles: columnsOf(rows.map((row) => ({ ...row, steps: row.steps.length }))),
      steps: columnsOf(rows.flatMap(({ steps }) => steps)),
    };
    return `export default ${JSON.stringify(columns)};`;
  },
});
