import { loadGuide, type GenreName } from '../../genres/registry.ts';
import { engineFor } from '../library/engines.ts';

/** Lists a genre's techniques in the order in which its guide teaches them. */
export async function listTechniques(
  genre: GenreName,
  { json }: { json?: boolean },
): Promise<void> {
  const engine = engineFor(genre);
  const { lessons } = await loadGuide(engine.genre);
  const remark = (technique: string): string =>
    engine.logic.onlyOnSquares?.includes(technique) ? ' (on squares only)' : '';
  const width = Math.max(...lessons.map(({ technique }) => technique.length));
  const lines = lessons.map(({ technique, title, level }) =>
    json
      ? JSON.stringify({ technique, title, level })
      : `${level.padEnd(8)}${technique.padEnd(width + 2)}${title}${remark(technique)}`,
  );
  process.stdout.write(`${lines.join('\n')}\n`);
}
