/** Finds words for people that stand in the source, and not in messages/. */
import { parse } from 'svelte/compiler';

interface Node {
  type: string;
  start: number;
  [field: string]: unknown;
}

/** Whatever these hold is shown or spoken. */
const SHOWN =
  /^(alt|aria-(label|description|roledescription|valuetext)|label|legend|meaning|placeholder|text|title|heading)$/;

/** Whatever these hold is for the browser. */
const TECHNICAL =
  /^(class|d|generics|style|transform|viewBox|points|rel|accept|preserveAspectRatio|autocomplete|aria-(keyshortcuts|labelledby|describedby))$/;

/** The same in every language. */
const NAMES = /Cathedral|cathedral serve|scripts\/play|SGF|JSON|CSV|SVG|PNG|QR|3D/g;

const KEYS = /^(Arrow\w+|Backspace|Delete|End|Enter|Escape|Home|Page(Up|Down)|Space|Tab|Shift|Control|Alt|Meta)$/;

/** Media queries, selectors, transforms and diagrams of the board. */
const CODE =
  /^\(|^prefers-|\w\(|[[\]=]|^[.#:][a-z]|^[a-z]+\/[a-z]|\dpx|^[\d\s.,a-zA-Z-]{0,3}$|^\s*[.\w]{10}(\s+[.\w]{10}){9}/;

const hasWord = (text: string) => /\p{L}{2}/u.test(text.replace(NAMES, ''));

function isProse(text: string): boolean {
  const rest = text.replace(NAMES, '');
  if (KEYS.test(text) || CODE.test(text)) return false;
  return /(^|\s)\p{Ll}{2,}[,.:]?\s|\s\p{Ll}{2,}([\s.,:?!…]|$)|^\p{Lu}\p{Ll}+([\s.,:?!…']|$)/u.test(rest);
}

/** A thrown `Error` or a line on the console reports a bug, to a programmer. A selector is for the browser. */
function isForProgrammers(node: Node): boolean {
  const callee = node.callee as { name?: string; object?: { name?: string }; property?: { name?: string } } | undefined;
  if (/^(closest|matches|querySelector(All)?)$/.test(callee?.property?.name ?? '')) return true;
  if (node.type === 'NewExpression') return /^(Range|Type)?Error$/.test(callee?.name ?? '');
  return node.type === 'CallExpression' && callee?.object?.name === 'console';
}

const SKIPPED = /^(Import|StyleSheet|StyleDirective|Comment|TS(Literal|TemplateLiteral)Type)/;

function textOf(node: Node): string | undefined {
  if (node.type === 'Text') return node.data as string;
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  if (node.type !== 'TemplateLiteral') return undefined;
  return (node.quasis as { value: { raw: string } }[]).map(({ value }) => value.raw).join('0');
}

/** Each as `line: text`. A line under a comment that starts with "Not a message" is let through. */
export function strayLiterals(name: string, code: string): string[] {
  const source = name.endsWith('.svelte') ? code : `<script module lang="ts">${code}</script>`;
  const lines = source.split('\n');
  const found = new Set<string>();

  function visit(value: unknown, attribute?: string) {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Node;
    const named = node.type === 'Attribute' ? (node.name as string) : undefined;
    if (SKIPPED.test(node.type) || isForProgrammers(node) || TECHNICAL.test(named ?? '')) return;
    const text = textOf(node);
    const shown = node.type === 'Text' && (attribute === undefined || SHOWN.test(attribute));
    if (text && (shown ? hasWord(text) : isProse(text))) {
      const line = source.slice(0, node.start + Math.max(0, text.search(/\S/))).split('\n').length;
      if (!/(\/\/|<!--) Not a message/.test(lines[line - 2] ?? '')) found.add(`${line}: ${text.trim()}`);
    }
    for (const child of Object.values(node)) visit(child, named ?? attribute);
  }

  visit(parse(source, { modern: true }));
  return [...found];
}
