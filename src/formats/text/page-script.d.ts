// The build writes these: the whole element, solver included, as the text of one script.
declare module '#page-script' {
  export const PAGE_SCRIPT: string;
}

// The same, but left out of a program's bundle for the browser, which it would more than double.
declare module '#page-script-outside-browsers' {
  export const PAGE_SCRIPT: string | undefined;
}
