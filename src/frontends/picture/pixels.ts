/** A picture as a canvas holds it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  readonly data: Uint8Array | Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** The largest difference in any channel, from 0 to 255. */
export function contrast(first: Colour, second: Colour): number {
  return Math.max(
    Math.abs(first[0] - second[0]),
    Math.abs(first[1] - second[1]),
    Math.abs(first[2] - second[2]),
  );
}

/** A disc or a path differs from its ground by at least this. */
export const MARK_CONTRAST = 36;

/** JPEG keeps this sharp, while it smears colour. */
export function brightness([red, green, blue]: Colour): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** The value that a share of the values lie under. It is 0 if there are none. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share + 0.5)] ?? 0;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function medianColour(colours: readonly Colour[]): Colour {
  const channel = (index: number): number => median(colours.map((colour) => colour[index]));
  return [channel(0), channel(1), channel(2)];
}

export function meanColour(colours: readonly Colour[]): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (const colour of colours) {
    red += colour[0];
    green += colour[1];
    blue += colour[2];
  }
  return [red / colours.length, green / colours.length, blue / colours.length];
}

/** The colour at a point between pixels, whose centres are at whole numbers. The border goes on for ever. */
export function colourAt({ data, width, height }: Pixels, x: number, y: number): Colour {
  const across = Math.min(Math.max(x, 0), width - 1);
  const down = Math.min(Math.max(y, 0), height - 1);
  const dx = across - Math.floor(across);
  const dy = down - Math.floor(down);
  const first = (Math.floor(down) * width + Math.floor(across)) * 4;
  const right = dx > 0 ? 4 : 0;
  const below = dy > 0 ? width * 4 : 0;
  const colour: [number, number, number] = [0, 0, 0];
  for (let channel = 0, at = first; channel < 3; channel++, at++)
    colour[channel] =
      (data[at] * (1 - dx) + data[at + right] * dx) * (1 - dy) +
      (data[at + below] * (1 - dx) + data[at + below + right] * dx) * dy;
  return colour;
}

/** The shade to put behind a picture: black if white would hide more of the ink that borders on its clear parts. */
function backdropOf({ data, width }: Pixels): number {
  let lightness = 0;
  for (const step of [4, width * 4])
    for (let at = step; at < data.length; at += 4) {
      const rise = data[at + 3] - data[at + 3 - step];
      if (rise === 0) continue;
      const ink = rise > 0 ? at : at - step;
      const shade = brightness([data[ink], data[ink + 1], data[ink + 2]]);
      // A pale grid shows on either, so the nearer ink is to white or black, the more it counts.
      lightness += Math.abs(rise) * (shade / 127.5 - 1) ** 7;
    }
  return lightness > 0 ? 0 : 255;
}

/** The picture as it looks on a ground that its ink shows against. */
export function opaque(pixels: Pixels): Pixels {
  let { data } = pixels;
  let backdrop: number | undefined;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    if (alpha === 1) continue;
    if (data === pixels.data) data = Uint8Array.from(data);
    backdrop ??= backdropOf(pixels);
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = data[channel] * alpha + backdrop * (1 - alpha);
    data[at + 3] = 255;
  }
  return { data, width: pixels.width, height: pixels.height };
}

/** Half as wide and half as high. */
export function halved({ data, width, height }: Pixels): Pixels {
  const half = { width: width >> 1, height: height >> 1 };
  const result = new Uint8Array(half.width * half.height * 4).fill(255);
  const row = width * 4;
  for (let y = 0, to = 0; y < half.height; y++)
    for (let x = 0, from = y * 2 * row; x < half.width; x++, from += 8, to += 4)
      for (let at = from; at < from + 3; at++)
        result[to + at - from] =
          (data[at] + data[at + 4] + data[at + row] + data[at + row + 4] + 2) >> 2;
  return { ...half, data: result };
}
