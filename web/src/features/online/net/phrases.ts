/** What players can say to each other, by the server's keys. */
export const PHRASES = {
  hello: 'Hello!',
  'good-luck': 'Good luck!',
  'nice-move': 'Nice move!',
  oops: 'Oops!',
  'back-soon': 'Back soon.',
  thanks: 'Thanks!',
  'good-game': 'Good game!',
  'must-go': 'I have to go.',
};

/** The phrases that a server offers, in its order. One that this page doesn't know keeps the server's English. */
export function inOwnWords(offered: Record<string, string>): Record<string, string> {
  const known = new Map(Object.entries(PHRASES));
  return Object.fromEntries(Object.entries(offered).map(([key, english]) => [key, known.get(key) ?? english]));
}
