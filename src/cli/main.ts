#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { DEFAULT_BUDGET } from '../core/budget.ts';
import { ThroughlineError } from '../core/errors.ts';
import { LEVELS, SYMMETRIES } from '../core/genre.ts';
import { eitherOf } from '../core/words.ts';
import { GENRES } from '../genres/engines.ts';
import { addLabCommands } from './lab-commands.ts';
import { examples, size, wholeNumber } from './options.ts';
import { BAD_INPUT, FAILURE, report } from './report.ts';
import { runGenerate, runOnInputs, type BatchFlags, type GenerateFlags } from './batch.ts';

const MOST_JOBS = 256;

const { version } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as { version: string };

const program = new Command('throughline')
  .description('Play, make, solve and explain Slitherlink, Numberlink and Thread.')
  .version(version)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error/, 'throughline')) })
  .exitOverride();

function batchCommand(name: string): Command {
  return program
    .command(name)
    .option('--jobs <n>', 'how many puzzles to work on at once', wholeNumber(1, MOST_JOBS), 1)
    .option('--json', 'print one line of JSON for each puzzle');
}

const INPUTS = 'files of puzzle JSON or JSON Lines, or - for standard input';

program
  .command('play')
  .description('serve the game on 127.0.0.1')
  .option(
    '--port <n>',
    'the port to use, or 0 for any (default: 4173, or the next that is free)',
    wholeNumber(0, 65_535),
  )
  .option('--open', 'open the game in a browser')
  .action(async (flags: { port?: number; open?: boolean }) =>
    (await import('./play.ts')).play(flags),
  );

batchCommand('generate')
  .description('make puzzles that have one solution')
  .argument('<genre>', eitherOf(GENRES.map(({ name }) => name)))
  .option('--size <WxH>', 'width and height in cells', size)
  .addOption(new Option('--level <level>', 'how hard to make them').choices(LEVELS))
  .addOption(
    new Option('--symmetry <kind>', 'Slitherlink: the symmetry of the clue pattern').choices(
      SYMMETRIES,
    ),
  )
  .option('--pairs <n>', 'Numberlink: how many pairs', wholeNumber(1))
  .option('--seed <text>', 'any text; within a release, the same seed gives the same puzzles')
  .option('--count <n>', 'how many to make', wholeNumber(1), 1)
  .option(
    '--start <i>',
    'begin at this puzzle of the seed’s sequence, counted from 0',
    wholeNumber(0),
    0,
  )
  .addHelpText(
    'after',
    examples(
      'throughline generate thread --level hard',
      'throughline generate slitherlink --size 10x10 --count 20 --json',
    ),
  )
  .action((genre: string, flags: GenerateFlags) => runGenerate(genre, flags));

batchCommand('solve')
  .description('find a solution, and say whether it is the only one')
  .argument('<input...>', INPUTS)
  .option(
    '--budget <n>',
    'work allowed for each puzzle before the verdict is "unknown"',
    wholeNumber(1),
    DEFAULT_BUDGET,
  )
  .option('--stats', 'also give each search’s work, choices and dead ends')
  .addHelpText(
    'after',
    examples(
      'throughline solve puzzles.jsonl --json',
      'throughline generate numberlink --json | throughline solve -',
    ),
  )
  .action((inputs: string[], flags: BatchFlags) => runOnInputs('solve', inputs, flags));

batchCommand('explain')
  .description('grade a puzzle, and solve it step by step')
  .argument('<input...>', INPUTS)
  .addHelpText(
    'after',
    examples('throughline generate slitherlink --size 5x5 --json | throughline explain -'),
  )
  .action((inputs: string[], flags: BatchFlags) => runOnInputs('explain', inputs, flags));

batchCommand('count')
  .description('count the solutions exactly')
  .argument('<input...>', INPUTS)
  .option('--budget <n>', 'work allowed for each puzzle', wholeNumber(1), DEFAULT_BUDGET)
  .action((inputs: string[], flags: BatchFlags) => runOnInputs('count', inputs, flags));

addLabCommands(program);

// A reader such as `head` that has seen enough is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') report(error.message, FAILURE);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else
    report(
      error instanceof Error ? error.message : String(error),
      error instanceof ThroughlineError ? BAD_INPUT : FAILURE,
    );
}
