/** The files that a first visit leaves out. Each is kept once it has been used. */
const ON_DEMAND =
  /(^|\/)assets\/(three|OnlineScreen|QrCode|OpeningsScreen|book|recordReader|reader|_messages|[\w-]+-(cyrillic|accents))-[^/]+$/;

export const isOnDemand = (address: string) => ON_DEMAND.test(address);

/** What stays the same from one version to the next: `three.js`, of `assets/three-dbU6RDCz.js`. */
const nameOf = (address: string) => address.replace(/^.*\/|-[\w-]{8}(?=\.\w+$)/g, '');

const isLanguage = (address: string) => /^_messages-\w+\.js$/.test(nameOf(address));

/** The files of a new version that replace those which are kept. The app can't start without a language. */
export function successors(kept: string[], offered: string[]): string[] {
  const names = new Set(kept.map(nameOf));
  if (!kept.some(isLanguage)) names.add('_messages-en.js');
  return offered.filter((address) => names.has(nameOf(address)));
}
