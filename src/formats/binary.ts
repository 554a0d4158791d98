export const NOT_TEXT =
  'this is not text or a picture; save a spreadsheet as CSV, or take a screenshot of the board';

/** Enough of a file to tell whether it is a picture. */
export const START_BYTES = 12;

/** Whether a file begins as a PNG, a JPEG, a GIF, a WebP or an AVIF does. */
export function startsPicture(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, START_BYTES));
  return /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi[fs])/s.test(start);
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
