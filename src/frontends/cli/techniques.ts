import { loadGuide, type GenreName } from '../../genres/registry.ts';
import { engineFor } from '../library/engines.ts';

/** Lists a genre's techniques in the order in which its guide teaches them. */
export async function listTechniques(
  genre: GenreName,
  { json }: { json?: boolean },
): Promise<void> {
  const { lessons } = await loadGuide(engineFor(genre).genre);
  const width = Math.max(...lessons.map(({ technique }) => technique.length));
  const lines = lessons.map(({ technique, title, level }) =>
    json
      ? JSON.stringify({ technique, title, level })
      : `${level.padEnd(8)}${technique.padEnd(width + 2)}${title}`,
  );
  process.stdout.write(`${lines.join('\n')}\n`);
}
