import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SectionRequest } from '../../book/gather.ts';
import { MOST_PUZZLES } from '../../book/book.ts';
import { LEVELS } from '../../core/genre.ts';
import { capitalised } from '../../core/words.ts';
import { GENRES } from '../../genres/frontends.ts';
import { IconButton, NumberField, Select, SizeFields } from '../fields.tsx';
import { usualOrder } from './plan.ts';

interface Props {
  readonly orders: readonly SectionRequest[];
  /** What a section's count is of. */
  readonly unit: string;
  readonly onChange: (orders: readonly SectionRequest[]) => void;
}

export function Sections({ orders, unit, onChange }: Props): JSX.Element {
  return (
    <>
      {orders.map((order, index) => {
        const change = (parts: Partial<SectionRequest>): void =>
          onChange(orders.with(index, { ...order, ...parts }));
        const { smallest, longestSide } = order.genre.limits;
        return (
          <div key={index} class="section" role="group" aria-label={`Section ${index + 1}`}>
            <div class="fields">
              <Select
                label="Game"
                options={GENRES}
                name={({ title }) => title}
                value={order.genre}
                onChoose={(genre) => change(usualOrder(genre, order.count))}
              />
              <Select
                label="Level"
                options={LEVELS}
                name={capitalised}
                value={order.level}
                onChoose={(level) => change({ level })}
              />
            </div>
            <div class="fields">
              <SizeFields
                size={order}
                least={smallest.easy.side}
                most={longestSide}
                onChange={change}
              />
              <NumberField
                label={unit}
                value={order.count}
                least={1}
                most={MOST_PUZZLES}
                onChange={(count) => change({ count })}
              />
              <IconButton
                icon={Trash2}
                label="Remove this section"
                title="Remove this section"
                onClick={() => onChange(orders.toSpliced(index, 1))}
              />
            </div>
          </div>
        );
      })}
    </>
  );
}
