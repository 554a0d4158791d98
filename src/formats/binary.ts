export const NOT_TEXT =
  'this is not text or a PNG or JPEG picture; save a spreadsheet as CSV, or take a screenshot of the board';

/** Whether a file begins as a PNG or a JPEG does. */
export function startsPicture([first, second, third]: Uint8Array): boolean {
  return (
    (first === 0x89 && second === 0x50 && third === 0x4e) ||
    (first === 0xff && second === 0xd8 && third === 0xff)
  );
}

/** Whether the start of a decoded file is some other kind of data. One stray byte spoils only its own puzzle. */
export function isBinary(text: string): boolean {
  // A terminal's colours begin with an escape, and are pasted along with text.
  const controls =
    text
      .slice(0, 2000)
      .replaceAll('\u001B', '')
      .match(/[^\P{Cc}\s]/gu) ?? [];
  return controls.length > 3 || text.startsWith('%PDF-');
}
