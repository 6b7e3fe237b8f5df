/** A drawn board as a PNG. */

const WIDTH = 1400;
const MARGIN = 56;
const CAPTION_HEIGHT = 64;

/** An SVG image sees none of the page's styles, so these are written on each shape. */
const PAINT = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'opacity',
  'paint-order',
  'shape-rendering',
  'stroke',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-opacity',
  'stroke-width',
];

function standalone(layer: SVGSVGElement, size: DOMRect): Blob {
  const copy = layer.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  layer.querySelectorAll('*').forEach((original, index) => {
    const style = getComputedStyle(original);
    copies[index]?.removeAttribute('style');
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  for (const text of copy.querySelectorAll('text')) text.remove();
  copy.setAttribute('width', String(size.width));
  copy.setAttribute('height', String(size.height));
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

async function drawShapes(pen: CanvasRenderingContext2D, layer: SVGSVGElement, frame: DOMRect): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(standalone(layer, frame));
  try {
    await image.decode();
    pen.drawImage(image, frame.x, frame.y, frame.width, frame.height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Nor does an SVG image see the page's fonts, which a canvas does. */
function drawLettering(pen: CanvasRenderingContext2D, layer: SVGSVGElement, frame: DOMRect): void {
  const onScreen = layer.getBoundingClientRect();
  const scale = frame.width / layer.viewBox.baseVal.width;
  for (const text of layer.querySelectorAll('text')) {
    const { fill, fontWeight, fontSize, fontFamily } = getComputedStyle(text);
    const { x, y, width, height } = text.getBoundingClientRect();
    pen.font = `${fontWeight} ${parseFloat(fontSize) * scale}px ${fontFamily}`;
    pen.fillStyle = fill;
    pen.fillText(
      text.textContent,
      frame.x + ((x + width / 2 - onScreen.x) / onScreen.width) * frame.width,
      frame.y + ((y + height / 2 - onScreen.y) / onScreen.height) * frame.height,
    );
  }
}

function drawTable(pen: CanvasRenderingContext2D, theme: CSSStyleDeclaration, caption: string): void {
  const { width, height } = pen.canvas;
  pen.fillStyle = theme.getPropertyValue('--panel');
  pen.fillRect(0, 0, width, height);

  const line = height - (MARGIN + CAPTION_HEIGHT) / 2;
  pen.textAlign = 'left';
  pen.font = `700 44px ${theme.getPropertyValue('--font-title')}`;
  pen.fillStyle = theme.getPropertyValue('--gold');
  pen.fillText('Cathedral', MARGIN, line);
  pen.textAlign = 'right';
  pen.font = `400 38px ${theme.getPropertyValue('--font-text')}`;
  pen.fillStyle = theme.getPropertyValue('--text');
  pen.fillText(caption, width - MARGIN, line, width * 0.7);
}

/** The element holds a `Board` at rest, and has the board's own proportions. */
export async function pictureOf(board: Element, caption: string): Promise<Blob> {
  const layers = [...board.querySelectorAll<SVGSVGElement>('.board > svg')];
  const { width, height } = board.getBoundingClientRect();
  const side = WIDTH - 2 * MARGIN;
  const frame = new DOMRect(MARGIN, MARGIN / 2, side, Math.round((side * height) / width));

  const canvas = document.createElement('canvas');
  canvas.width = WIDTH;
  canvas.height = frame.bottom + CAPTION_HEIGHT + MARGIN;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('this browser has no canvas');
  pen.textBaseline = 'middle';
  drawTable(pen, getComputedStyle(board), caption);
  pen.textAlign = 'center';
  for (const layer of layers) {
    await drawShapes(pen, layer, frame);
    drawLettering(pen, layer, frame);
  }
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!picture) throw new Error('this browser would not hand it over');
  return picture;
}
