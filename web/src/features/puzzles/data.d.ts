/** As plugins/puzzles.ts writes it. A puzzle's `steps` is their number, and a field that a row lacks is null. */
declare module '#data/puzzles.jsonl' {
  const columns: {
    header: { version: number; rules: string };
    puzzles: Record<string, unknown[]>;
    steps: Record<string, unknown[]>;
  };
  export default columns;
}
