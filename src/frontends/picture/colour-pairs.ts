// Pairs that are told by their colour alone.
import { channelsOf, PAIR_COLOURS } from '../../drawing/palette.ts';
import { isSpot, type Cell } from './cells.ts';
import { guessesAt } from './classifier.ts';
import type { Labels } from './labels.ts';
import { contrast, MARK_CONTRAST, medianColour, quantile, type Colour } from './pixels.ts';

function distance(first: Colour, second: Colour): number {
  return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

/**
 * The cells with the widest spots of colour. A path is narrower than its ends. Where no cell has a
 * spot, whole cells may be coloured.
 */
function endsAmong(cells: readonly Cell[]): number[] {
  const where = (holds: (cell: Cell) => boolean): number[] =>
    [...cells.keys()].filter((cell) => holds(cells[cell]));
  const spots = where(isSpot);
  if (spots.length < 2) {
    const paper = medianColour(cells.map(({ ground }) => ground));
    return where(
      ({ radius, ground }) => radius === 0 && contrast(ground, paper) > 2 * MARK_CONTRAST,
    );
  }
  const widest = quantile(
    spots.map((cell) => cells[cell].radius),
    1 - 1 / spots.length,
  );
  return spots.filter((cell) => cells[cell].radius > widest * 0.78);
}

/** Takes the cheapest of the links, then the cheapest whose ends are both still free, and so on. */
function matched<
  Link extends { readonly ends: readonly (number | string)[]; readonly cost: number },
>(links: readonly Link[]): Link[] {
  const taken = new Set<number | string>();
  return links
    .toSorted((first, second) => first.cost - second.cost)
    .filter(
      ({ ends }) => ends.every((end) => !taken.has(end)) && ends.every((end) => taken.add(end)),
    );
}

/** Hue counts for most, as our palette is calmer than most others. */
function unlikeness(first: Colour, second: Colour): number {
  const [one, other] = [first, second].map(([red, green, blue]) => {
    const [x, y] = [red - (green + blue) / 2, (green - blue) * 0.866];
    const chroma = Math.hypot(x, y) + 30;
    return { x: x / chroma, y: y / chroma, lightness: Math.max(red, green, blue) / 255 };
  });
  return Math.hypot(one.x - other.x, one.y - other.y, (one.lightness - other.lightness) * 0.5);
}

/** For each colour, the number whose pair Throughline draws most like it. Those past the palette follow on. */
export function numbersForColours(colours: readonly Colour[]): number[] {
  // Our inks are dark enough to bear white numbers, so they are brightened for the comparison.
  const inks = PAIR_COLOURS.light.map(
    (ink) => channelsOf(ink).map((channel) => channel * 1.25) as unknown as Colour,
  );
  const links = colours.flatMap((colour, index) =>
    inks.map((ink, place) => ({
      ends: [index, `ink ${place}`],
      index,
      number: place + 1,
      // Between inks that are nearly as good, the lower number reads better.
      cost: unlikeness(colour, ink) + 0.035 * place,
    })),
  );
  const numbers = new Map(matched(links).map(({ index, number }) => [index, number]));
  let last = inks.length;
  return colours.map((_, index) => numbers.get(index) ?? ++last);
}

/** Two spots of one colour differ by no more than this, even in a poor JPEG. */
const SAME_COLOUR = 80;
const MOST_ENDS = 200;

/** Discs that bear different numbers are no pair, whatever their colour. */
function areToldApart(ends: readonly Cell[]): boolean {
  const numbers = ends
    .flatMap(({ glyph }) => (glyph ? guessesAt(glyph, 'number', 99)[0] : []))
    .filter(({ chance }) => chance > 0.5);
  return new Set(numbers.map(({ number }) => number)).size > 1;
}

export function colourLabels(cells: readonly Cell[]): Labels {
  const ends = endsAmong(cells).slice(0, MOST_ENDS);
  const apart = (first: number, second: number): number =>
    distance(cells[first].fill, cells[second].fill);
  const pairs = matched(
    ends
      .flatMap((end, index) =>
        ends.slice(0, index).map((other) => ({ ends: [other, end], cost: apart(other, end) })),
      )
      .filter(({ cost }) => cost < SAME_COLOUR),
  ).map((pair) => pair.ends);
  const groups = [
    ...pairs,
    ...ends.filter((end) => !pairs.flat().includes(end)).map((end) => [end]),
  ];
  const numbers = numbersForColours(groups.map(([end]) => cells[end].fill));
  return new Map(
    groups.flatMap((group, index) =>
      group.map((end) => {
        const own = apart(group[0], group[group.length - 1]);
        const rivals = groups
          .map(([other], rival) => ({ number: numbers[rival], distance: apart(end, other) }))
          .filter((_, rival) => rival !== index)
          .toSorted((first, second) => first.distance - second.distance);
        const isClear =
          (rivals.at(0)?.distance ?? Infinity) > 2 * own + 10 &&
          own < SAME_COLOUR / 2 &&
          !areToldApart(group.map((each) => cells[each]));
        const guesses = [
          { number: numbers[index], chance: isClear ? 1 : 0.3 },
          ...rivals.slice(0, 3).map(({ number }) => ({ number, chance: 0 })),
        ];
        return [end, guesses] as const;
      }),
    ),
  );
}
