import light from '@expo-google-fonts/figtree/400Regular/Figtree_400Regular.ttf?inline';
import heavy from '@expo-google-fonts/figtree/700Bold/Figtree_700Bold.ttf?inline';
import { create, type Font } from 'fontkit';
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { ThroughlineError } from '../../core/errors.ts';
import { BASELINE, pitchOf, type Shape } from '../../core/shapes.ts';
import type { Document } from './layout.ts';

function bytesOf(dataAddress: string): Uint8Array {
  return Uint8Array.from(atob(dataAddress.slice(dataAddress.indexOf(',') + 1)), (character) =>
    character.charCodeAt(0),
  );
}

const FONTS = { light: bytesOf(light), heavy: bytesOf(heavy) };

/** Black ink alone, where red, green and blue would print in all four. */
const BLACK = [0, 0, 0, 100];
const WHITE = [0, 0, 0, 0];

export function checkPrintable(text: string): void {
  const font = create(FONTS.heavy) as Font;
  const missing = [...new Set(text)].filter(
    (character) =>
      /\p{C}/u.test(character) || !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
  if (missing.length === 0) return;
  const shown = missing
    .slice(0, 8)
    .map((character) => JSON.stringify(character))
    .join(', ');
  throw new ThroughlineError(
    'invalid-option',
    `the title has characters that the book’s typeface lacks: ${shown}. It has the Latin alphabet, as European languages use it`,
  );
}

function draw(pdf: PDFDocument, shape: Shape): void {
  const ink = shape.ink === 'paper' ? WHITE : BLACK;
  const paint = (outline: number | undefined): void => {
    if (outline) pdf.lineWidth(outline).stroke(ink);
    else pdf.fill(ink);
  };
  if ('points' in shape)
    shape.points.forEach(({ x, y }, index) => (index === 0 ? pdf.moveTo(x, y) : pdf.lineTo(x, y)));
  if (shape.kind === 'polygon') {
    pdf.closePath().lineJoin('round');
    return paint(shape.outline);
  }
  if (shape.kind === 'line') {
    pdf
      .lineWidth(shape.width)
      .lineCap(shape.squareEnds ? 'square' : 'round')
      .lineJoin('round');
    // A dash of almost no length is a dot, as its ends are round.
    if (shape.dashed)
      pdf
        .dash(0.01, { space: pitchOf(shape) })
        .stroke(ink)
        .undash();
    else pdf.stroke(ink);
    return;
  }
  const { x, y } = shape.centre;
  if (shape.kind === 'text') {
    pdf
      .font(shape.light ? 'light' : 'heavy')
      .fontSize(shape.size)
      .fillColor(ink);
    const share = { start: 0, middle: 0.5, end: 1 }[shape.align ?? 'middle'];
    if (shape.text)
      pdf.text(shape.text, x - share * pdf.widthOfString(shape.text), y + shape.size * BASELINE, {
        lineBreak: false,
        baseline: 'alphabetic',
      });
    return;
  }
  const { width, height, radius, outline } = shape;
  pdf.roundedRect(x - width / 2, y - height / 2, width, height, radius);
  paint(outline);
}

/** `afterPage` may show progress, wait so that a page stays alive, or throw to stop. */
export async function writePdf(
  { title, width, height, pages }: Document,
  afterPage: (done: number) => void | Promise<void>,
): Promise<Uint8Array<ArrayBuffer>> {
  checkPrintable(title);
  // With no font named, none is used that is not embedded.
  const pdf = new PDFDocument({
    font: '',
    autoFirstPage: false,
    lang: 'en',
    info: { Title: title, Creator: 'Throughline' },
  });
  const bytes = toBytes(pdf);
  for (const [name, font] of Object.entries(FONTS)) pdf.registerFont(name, font);
  for (const [index, page] of pages.entries()) {
    pdf.addPage({ size: [width, height], margin: 0 });
    for (const shape of page()) draw(pdf, shape);
    await afterPage(index + 1);
  }
  pdf.end();
  return bytes;
}
