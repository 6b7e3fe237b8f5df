const STEPS = [25, 50, 100, 200, 500, 1000];
const MAX_GAPS = 4;

/** Round ratings for a graph's lines, from the last below those ratings to the first above them. */
export function linesAround(ratings: readonly number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const spanOf = (step: number) => ({ step, first: Math.ceil(low / step) - 1, last: Math.floor(high / step) + 1 });
  const { step, first, last } = STEPS.map(spanOf).find(({ first, last }) => last - first <= MAX_GAPS) ?? spanOf(2000);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
