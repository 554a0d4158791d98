import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { format, parse } from '../src/index.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function blocksIn(page: string, language: string) {
  return [
    ...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g')),
  ].map((match) => match[1]);
}

test.each(
  PAGES.flatMap((page) => blocksIn(page, 'js').map((code, index) => ({ page, index, code }))),
)('example $index of $page prints what its comments say', ({ code }) => {
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    encoding: 'utf8',
    env: {},
  });
  expect(printed).not.toBe('');
  expect(printed).toBe([...code.matchAll(/\/\/ (.*\n)/g)].map((match) => match[1]).join(''));
});

test.each(blocksIn('docs/command-line.md', 'sh').join('').trim().split('\n'))('%s', (line) => {
  const printed = line.split(' | ').reduce((input, command) => {
    const words = command.replaceAll('"', '').split(' ').slice(1);
    return execFileSync(process.execPath, ['dist/cli/main.js', ...words], {
      input,
      encoding: 'utf8',
    });
  }, '');
  expect(printed).not.toBe('');
});

test('the examples of formats are read, and written back the same', () => {
  const [json, grid, tiled] = blocksIn('docs/formats.md', 'text');
  expect(`${format(parse(json), 'json')}\n`).toBe(json);
  expect(`${format(parse(grid), 'text')}\n`).toBe(grid);
  expect(`${format(parse(tiled), 'json')}\n`).toBe(tiled);
  const link = format(parse(tiled), 'link').split('#/')[1];
  expect(readFileSync('docs/formats.md', 'utf8')).toContain(`\`${link}\``);
  const examples = [
    ...readFileSync('docs/formats.md', 'utf8').matchAll(/\| `([^`]*\d[^`]*)` +\|$/gm),
  ];
  expect(examples.map((match) => parse(match[1]).width)).toEqual([3, 3, 2, 3]);
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = [...readFileSync(page, 'utf8').matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(target)) return true;
      const headings = readFileSync(target, 'utf8')
        .toLowerCase()
        .replaceAll(',', '')
        .replaceAll(' ', '-');
      return anchor !== '' && !headings.includes(`#-${anchor}\n`);
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
