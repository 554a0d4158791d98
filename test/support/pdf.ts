import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

interface Point {
  x: number;
  y: number;
}

/** A PDF as an independent reader sees it: each page's words and stroked lines, in points from its top left. */
export async function readPdf(bytes: Uint8Array) {
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const texts = (await page.getTextContent()).items.flatMap((item) =>
      'str' in item && item.str.trim()
        ? [
            {
              text: item.str,
              x: item.transform[4],
              y: height - item.transform[5],
              width: item.width,
              size: item.height,
            },
          ]
        : [],
    );
    const { fnArray, argsArray } = await page.getOperatorList();
    const lines: { points: Point[]; width: number; isCurved: boolean }[] = [];
    const colours = new Set<string>();
    let lineWidth = 1;
    fnArray.forEach((operation, index) => {
      const given = argsArray[index];
      if (operation === OPS.setLineWidth) lineWidth = given[0];
      if (operation === OPS.setFillRGBColor || operation === OPS.setStrokeRGBColor)
        colours.add(given[0]);
      if (operation !== OPS.constructPath || given[0] !== OPS.stroke) return;
      // Each step is a code and its numbers: 0 moves, 1 draws a line, and anything else belongs to a curve.
      const steps: number[] = Array.from(given[1][0]);
      const points = [];
      let at = 0;
      for (; steps[at] <= 1; at += 3) points.push({ x: steps[at + 1], y: steps[at + 2] });
      lines.push({ points, width: lineWidth, isCurved: at < steps.length });
    });
    pages.push({
      width,
      height,
      texts,
      lines,
      colours,
      annotations: await page.getAnnotations(),
      words: texts.map(({ text }) => text).join(' '),
    });
  }
  return pages;
}
