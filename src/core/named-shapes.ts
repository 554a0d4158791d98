import type { ShapeName, Size } from './genre.ts';
import { latticeOf, type BoardShape } from './lattice.ts';

/** Where a cell lies: its row, and how far it is from the nearer side and from the nearer of top and bottom. */
interface Spot {
  readonly row: number;
  readonly across: number;
  readonly down: number;
}

function cutting({ width, height }: Size, isHole: (spot: Spot) => boolean): BoardShape {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const holes = cells.filter((cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return isHole({
      row,
      across: Math.min(column, width - 1 - column),
      down: Math.min(row, height - 1 - row),
    });
  });
  return { holes, walls: [] };
}

/** A wall that runs in from one side: how far along that side it stands, and at which steps inward it is solid. */
type Arm = (
  along: number,
  inward: number,
) => { at: number; length: number; isSolid?: (step: number) => boolean };

/** Four arms, each a quarter-turn on from the last. */
function withArms({ width, height }: Size, arm: Arm, holes: readonly number[] = []): BoardShape {
  const lattice = latticeOf(width, height);
  const walls = [false, true].flatMap((isFromSide) => {
    const {
      at,
      length,
      isSolid = () => true,
    } = isFromSide ? arm(height, width) : arm(width, height);
    const steps = Array.from({ length }, (_, step) => step).filter(isSolid);
    return steps.flatMap((step) => {
      const [one, other] = [at - 1, at].map((place) =>
        isFromSide ? lattice.vertexAt(place, width - 1 - step) : lattice.vertexAt(step, place),
      );
      const last = lattice.vertexCount - 1;
      return [
        [one, other],
        [last - one, last - other],
      ];
    });
  });
  const edges = walls
    .filter((cells) => !cells.some((cell) => holes.includes(cell)))
    .map(([one, other]) => lattice.edgeBetween(one, other));
  return { holes, walls: [...new Set(edges)].toSorted((first, second) => first - second) };
}

const third = (side: number): number => Math.round(side / 3);
const half = (side: number): number => Math.floor(side / 2);

/** `more` is 0 for a shape's best proportions. 1 and 2 give near ones, for a size at which the best has no line through it. */
const SHAPES: Readonly<Record<ShapeName, (size: Size, more: number) => BoardShape>> = {
  courtyard: (size, more) =>
    cutting(
      size,
      ({ across, down }) =>
        across >= third(size.width) && down >= third(size.height) - Math.min(more, 1),
    ),
  cross(size, more) {
    const [wide, high] = [size.width, size.height].map((side) => Math.floor((side + 1) / 4));
    return cutting(size, ({ across, down }) => across < wide - more && down < high - more);
  },
  diamond: (size) =>
    cutting(
      size,
      ({ across, down }) =>
        across / (half(size.width) - 1) + down / (half(size.height) - 1) < 0.999,
    ),
  hourglass(size, more) {
    const waist = half(size.height - 1);
    const depth = Math.min(half(size.width - 3), waist - 1) - Number(more === 2);
    return cutting(
      size,
      ({ across, down }) => across < Math.min(depth, depth + Math.min(more, 1) - (waist - down)),
    );
  },
  horseshoe: (size, more) =>
    cutting(
      size,
      ({ across, row }) => across >= third(size.width) && row < half(size.height) + more,
    ),
  pillars(size, more) {
    const isIn = (inward: number, side: number, extra: number): boolean => {
      const end = third(side) + Number(side % 3 === 1 || side === 9);
      return inward < end && inward >= end - (side >= 10 ? 2 : 1) - extra;
    };
    return cutting(
      size,
      ({ across, down }) =>
        isIn(across, size.width, 0) && isIn(down, size.height, Math.min(more, 1)),
    );
  },
  pinwheel: (size) =>
    withArms(size, (along, inward) => ({ at: third(along), length: Math.round(inward * 0.4) })),
  rooms(size) {
    const { width, height } = size;
    // With odd sides, the four walls meet around the middle cell.
    const middle = (width * height) % 2 === 1 ? [half(width * height)] : [];
    const arm: Arm = (along, inward) => {
      const door = inward >= 8 ? 2 : 1;
      const start = half(half(inward) - door);
      return {
        at: half(along),
        length: inward - half(inward),
        isSolid: (step) => step < start || step >= start + door,
      };
    };
    return withArms(size, arm, middle);
  },
};

/** A named shape at a size, in its best proportions and then in others. */
export function shapesNamed(name: ShapeName, size: Size): BoardShape[] {
  return [0, 1, 2].map((more) => SHAPES[name](size, more));
}
