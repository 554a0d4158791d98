import { holdsPuzzle } from '../addresses.ts';
import { refuse } from '../reading.ts';

const SITES: readonly (readonly [RegExp, string])[] = [
  [
    /penpa[\w-]{0,9}[/.]|[?#&]m=(edit|solve)&p=/i,
    'a link in Penpa+’s own format, which holds a drawing and no rules',
  ],
  [
    /kanpen\.net|\.html\?problem=\d+\/\d+\//i,
    'a link in the format of PencilBox and Kanpen, which is not read',
  ],
];

/** Refuses by name the links of other puzzle sites. */
export function checkSite(address: string): void {
  const [, what] = SITES.find(([pattern]) => pattern.test(address)) ?? [];
  if (what && !holdsPuzzle(address))
    refuse(`this is ${what}; use the puzzle’s puzz.link address if it has one, or type its grid`);
}
