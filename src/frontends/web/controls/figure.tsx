import './plots.css';
import { plot, type PlotOptions } from '@observablehq/plot';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

export interface Chart {
  readonly options: PlotOptions;
  readonly legend?: readonly {
    readonly name: string;
    readonly ink: string;
    readonly symbol: string;
  }[];
  /** Said in the plot's place when it has nothing to show. */
  readonly instead?: string;
}

/** A plot as wide as its column. It is hidden from screen readers, so a table must give the same figures. */
export function Figure({ chart: { options, legend, instead } }: { chart: Chart }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return;
    const drawing = plot({ width, marginLeft: 52, marginTop: 28, marginBottom: 40, ...options });
    // The library's own styles would break the page's security policy, and its labels name no role.
    drawing.querySelector('style')?.remove();
    for (const part of drawing.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
    holder.current?.replaceChildren(drawing);
  }, [options, width]);
  return (
    <div class="plot" aria-hidden="true">
      <div ref={holder} style={{ height: `${options.height}px` }} />
      {instead && <p class="instead">{instead}</p>}
      {legend && (
        <p class="legend note">
          {legend.map(({ name, ink, symbol }) => (
            <span key={name}>
              <b style={{ color: ink }}>{symbol}</b> {name}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
