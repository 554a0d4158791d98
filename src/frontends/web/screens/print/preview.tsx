import { ChevronLeft, ChevronRight, ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BookLayout } from '../../../../formats/book/layout.ts';
import { scaled } from '../../../../drawing/svg.ts';
import { IconButton } from '../../controls/fields.tsx';
import { ShapeList } from '../../../board/shape-list.ts';

/** The very pages that go into the PDF, one at a time. A worksheet's key follows its sheets. */
export function Preview({
  layout: { main, key },
  opensAt,
}: {
  layout: BookLayout;
  opensAt: number;
}): JSX.Element {
  const pages = [...main.pages, ...(key?.pages ?? [])];
  const [wanted, setWanted] = useState<number>();
  const index = Math.min(wanted ?? opensAt, pages.length - 1);
  const svg = useRef<SVGSVGElement>(null);
  const list = useRef<ShapeList>(undefined);
  useLayoutEffect(() => {
    if (svg.current) (list.current ??= new ShapeList(svg.current)).show(pages[index]());
  }, [pages[index]]);
  const name =
    index < main.pages.length
      ? `Page ${index + 1} of ${main.pages.length}`
      : `Key, page ${index + 1 - main.pages.length}`;
  const turn = (label: string, to: number, icon: typeof ChevronLeft): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      title={label}
      aria-disabled={!(to in pages) || to === index}
      onClick={() => to in pages && setWanted(to)}
    />
  );
  return (
    <div class="preview">
      <svg
        ref={svg}
        role="img"
        aria-label={`Preview: ${name}`}
        viewBox={`0 0 ${scaled(main.width)} ${scaled(main.height)}`}
        text-anchor="middle"
        font-weight="700"
      />
      <p>
        {turn('Page before', index - 1, ChevronLeft)}
        <span class="note" aria-live="polite">
          {name}
        </span>
        {turn('Next page', index + 1, ChevronRight)}
        {turn('Last page', pages.length - 1, ChevronsRight)}
      </p>
    </div>
  );
}
