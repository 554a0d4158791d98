// The parts of these that are used. Their published types are for Node alone, or for older versions.

declare function atob(text: string): string;

declare module '*.ttf?inline' {
  const dataAddress: string;
  export default dataAddress;
}

declare module 'pdfkit' {
  export class PDFDocument {
    constructor(options: object);
    registerFont(name: string, font: Uint8Array): this;
    addPage(options: { size: number[]; margin: number }): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    closePath(): this;
    dash(length: number, options: { space: number }): this;
    undash(): this;
    roundedRect(x: number, y: number, width: number, height: number, radius: number): this;
    lineWidth(width: number): this;
    lineCap(cap: 'round' | 'square'): this;
    lineJoin(join: 'round'): this;
    stroke(colour: number[]): this;
    fill(colour: number[]): this;
    fillColor(colour: number[]): this;
    font(name: string): this;
    fontSize(size: number): this;
    widthOfString(text: string): number;
    text(
      text: string,
      x: number,
      y: number,
      options: { lineBreak: false; baseline: 'alphabetic' },
    ): this;
    end(): void;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(pdf: import('pdfkit').PDFDocument): Promise<Uint8Array<ArrayBuffer>>;
}
