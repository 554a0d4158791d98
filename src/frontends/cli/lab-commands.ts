import { Option, type Command } from 'commander';
import { BACKWARDS_TRIALS, CONTROL_TRIALS, USUAL } from '../lab/setup.ts';
import type { EXPERIMENTS, LabFlags } from './lab.ts';
import { examples, size, wholeNumber, wholeNumbers } from './options.ts';

function sizeOption(usual: string): Option {
  return new Option('--size <WxH>', `width and height in cells (default: ${usual})`).argParser(
    size,
  );
}

function trialsOption(usual: number): Option {
  return new Option('--trials <n>', 'boards for each size and number of pairs')
    .argParser(wholeNumber(1))
    .default(usual);
}

export function addLabCommands(program: Command): void {
  const lab = program
    .command('lab')
    .description('measure why Numberlink boards must be built backwards')
    .addHelpText(
      'after',
      examples(
        'throughline lab scatter --size 6x6 --pairs 3,4,5 --trials 10000',
        'throughline lab backwards --csv',
      ),
    );
  const pairs = new Option(
    '--pairs <list>',
    `the numbers of pairs to try (default: ${USUAL.pairs.join(',')})`,
  ).argParser(wholeNumbers);
  const seed = new Option('--seed <text>', 'any text').default(USUAL.seed);
  const budget = new Option('--budget <n>', 'work allowed for each board')
    .argParser(wholeNumber(1))
    .default(USUAL.budget);

  const add = (
    name: keyof typeof EXPERIMENTS,
    description: string,
    example: string,
    ...options: Option[]
  ): void => {
    const command = lab.command(name).description(description);
    for (const option of options) command.addOption(option);
    command
      .option('--json', 'print one line of JSON for each row')
      .addOption(new Option('--csv', 'print comma-separated values').conflicts('json'))
      .addHelpText('after', examples(`throughline lab ${name} ${example}`))
      .action(async (flags: LabFlags) => (await import('./lab.ts')).EXPERIMENTS[name](flags));
  };

  add(
    'scatter',
    'how often pairs on random cells can be joined to cover the board',
    '--size 7x7 --pairs 3,4,5',
    sizeOption('6x6'),
    pairs,
    trialsOption(USUAL.trials),
    seed,
    budget,
  );
  add('published', 'a published run of scatter, quoted beside ours', '--seed tuesday', seed);
  add(
    'control',
    'whether the solver recovers boards built from a solution',
    '--budget 1000',
    sizeOption('4x4 to 8x8'),
    pairs,
    trialsOption(CONTROL_TRIALS),
    seed,
    budget,
  );
  add(
    'backwards',
    'how often a cut path has just one solution, beside our generator',
    '--size 7x7 --pairs 6,8',
    sizeOption('6x6'),
    pairs,
    trialsOption(BACKWARDS_TRIALS),
    seed,
  );
  add(
    'touching',
    'the control, with paths forbidden to run alongside themselves',
    '--allow-touching',
    new Option('--allow-touching', 'use the true rule instead'),
    trialsOption(CONTROL_TRIALS),
    seed,
    budget,
  );
  add(
    'parity',
    'how many paths through every cell start at each cell',
    '--size 5x5',
    sizeOption('5x5'),
  );
}
