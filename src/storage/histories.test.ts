// Random histories of two browsers, each with two tabs, against a model that only remembers what happened.
import { afterAll, expect, test, vi } from 'vitest';
import { Player } from '../../test/support/player.ts';
import { repositoryOf, storageOver } from '../../test/support/storage.ts';
import { readDiagram } from '../core/diagram.ts';
import { CROSS, LINE } from '../core/marks.ts';
import { Random } from '../core/random.ts';
import { DAILY, dailySlot, dailyStreaks } from '../game/daily.ts';
import type { Game } from '../game/game.ts';
import { gamesIn, isInProgress, withResumed, type SavedGames } from '../game/saved-games.ts';
import { statisticsOf } from '../game/statistics.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import { exportProgress } from './export.ts';
import { gamesEntry, savedSlots } from './games.ts';
import { importProgress, type Imported } from './import.ts';
import { Repository, type Trouble } from './repository.ts';
import { resultsEntry } from './results.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
const ZONES = ['Pacific/Kiritimati', 'Europe/London', 'America/Santiago', 'Etc/GMT+12'];
const HOUR = 3_600_000;
const PRESET = 'warm-up';
const { genre } = engineFor('slitherlink');
const { board, marks: solution } = readDiagram(genre, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);

afterAll(() => vi.unstubAllEnvs());

/** What a browser must never forget, each as a set of puzzles' ids. */
class Facts {
  readonly advanced = new Set<string>();
  readonly hinted = new Set<string>();
  readonly solved = new Set<string>();
  /** Dailies that were begun on their day, and those of them that were then solved in time. */
  readonly claimed = new Set<string>();
  readonly onTime = new Set<string>();

  learn(other: Facts) {
    for (const [name, ids] of Object.entries(other))
      for (const id of ids) this[name as 'solved'].add(id);
    return this;
  }
}

interface Tab {
  readonly repository: Repository;
  readonly slot: string;
  readonly player: Player;
  trouble: Trouble | undefined;
}

class World {
  readonly random: Random;
  time = Date.parse('2026-03-27T20:00Z');
  zone = '';
  dealt = 0;

  constructor(seed: string) {
    this.random = new Random(seed);
    this.travel();
  }

  /** By the zone's own name, and so not as the product works it out. */
  day(daysAgo = 0) {
    const today = new Date(this.time).toLocaleDateString('sv', { timeZone: this.zone });
    return new Date(Date.parse(today) - daysAgo * 24 * HOUR).toISOString().slice(0, 10);
  }

  travel() {
    vi.stubEnv('TZ', (this.zone = this.random.pick(ZONES)));
  }
}

class Browser {
  readonly world: World;
  readonly items = new Map<string, string>();
  readonly facts = new Facts();
  readonly tabs: Tab[] = [];
  isFull = false;

  constructor(world: World) {
    this.world = world;
    for (const index of [0, 1]) this.open(index, PRESET);
  }

  open(index: number, slot: string) {
    const { world } = this;
    const refuse = () => {
      throw new Error('full');
    };
    const tab = { slot, trouble: undefined } as Tab;
    const repository = new Repository(
      () => ({ ...storageOver(this.items), ...(this.isFull && { setItem: refuse }) }),
      (trouble) => (tab.trouble = trouble),
    );
    const player = new Player(
      genre,
      slot,
      repository,
      () => world.time,
      () => new Date(world.time),
    );
    this.tabs[index] = Object.assign(tab, { repository, player });
    if (!player.game) this.deal(tab);
  }

  deal({ player, slot }: Tab) {
    const id = slot === PRESET ? `puzzle ${this.world.dealt++}` : slot.slice(dailySlot('').length);
    player.begin({ id, board, verdict: 'unique', solution });
  }

  /** There is room again, and each tab hears what the other has saved. */
  settle() {
    this.isFull = false;
    for (const { repository } of this.tabs) repository.saveAgain();
    for (const { repository } of this.tabs)
      for (const key of this.items.keys()) repository.changedElsewhere(key);
  }

  /** What a new tab would find. */
  expectNothingLost(when: string) {
    const repository = new Repository(() => storageOver(this.items));
    const games = savedSlots(repository, genre).flatMap((slot) => {
      const saved = savedIn(repository, slot);
      return gamesIn(saved).map((game) => withResumed(saved, game).game);
    });
    const [results, dailies] = resultsIn(repository);
    const solves = [...results, ...dailies].filter(({ time }) => time !== undefined);
    const { advanced, hinted, solved, onTime } = this.facts;
    const ids = (list: readonly { id: string }[]) => new Set(list.map(({ id }) => id));
    const resumable = ids(games.filter(isInProgress));
    expect(
      {
        solved: ids(solves),
        onTime: ids(dailies.filter(({ time, late }) => time !== undefined && !late)),
        lost: [...advanced].filter((id) => !solved.has(id) && !resumable.has(id)),
        unhinted: games
          .filter((game) => hinted.has(game.id) && !solved.has(game.id) && !game.hinted)
          .map(({ id }) => id),
        troubles: this.tabs.map(({ trouble }) => trouble),
      },
      when,
    ).toEqual({ solved, onTime, lost: [], unhinted: [], troubles: [undefined, undefined] });
  }
}

const gameOf = (player: Player) => player.game as Game;
const savedIn = (repository: Repository, slot: string) =>
  repository.read(gamesEntry(genre, slot)) as SavedGames;

function resultsIn(repository: Repository) {
  return [PRESET, DAILY].map((slot) => repository.read(resultsEntry(genre, slot)) ?? []);
}

function figuresAfter(files: readonly string[], today: string) {
  const { repository } = repositoryOf();
  for (const file of files) importProgress(repository, file, GENRES);
  const [results, dailies] = resultsIn(repository);
  return [results, dailies, statisticsOf(results), dailyStreaks(dailies, today)];
}

async function runHistory(seed: string) {
  const world = new World(seed);
  const { random } = world;
  const browsers = [new Browser(world), new Browser(world)];
  const files: { text: string; facts: Facts }[] = [];

  function mark({ facts }: Browser, { player, slot }: Tab, marks: Uint8Array) {
    const { id, history } = gameOf(player);
    if (slot !== PRESET && history.moves.length === 0 && world.day() <= id) facts.claimed.add(id);
    player.play(marks);
    facts.advanced.add(id);
  }

  const actions: Record<string, (browser: Browser, tab: Tab) => unknown> = {
    mark(browser, tab) {
      const { history, outcome } = gameOf(tab.player);
      const edges = random.shuffled([0, 1, 2, 5]).slice(0, 2);
      const marks = history.marks.map((old, edge) =>
        edges.includes(edge) ? (old === LINE ? CROSS : LINE) : old,
      );
      if (!outcome) mark(browser, tab, marks);
    },
    annotate({ facts }, { player }) {
      if (facts.advanced.has(gameOf(player).id) && gameOf(player).history.moves.length > 0)
        player.annotate([random.below(15), random.below(3)]);
    },
    solve(browser, tab) {
      // A tab that has not yet heard of another's first mark cannot know of its claim.
      if (tab.slot !== PRESET) browser.settle();
      const { id, outcome } = gameOf(tab.player);
      const { solved, claimed, onTime } = browser.facts;
      if (outcome) return;
      mark(browser, tab, solution);
      if (!solved.has(id) && claimed.has(id) && world.day(1) <= id) onTime.add(id);
      solved.add(id);
    },
    async hint({ facts }, { player }) {
      if (
        player.game?.outcome ||
        player.game?.history.moves.length === 0 ||
        player.session.state.help
      )
        return;
      player.press('hint');
      await vi.waitUntil(() => !player.session.state.request, { interval: 1, timeout: 20_000 });
      facts.hinted.add(gameOf(player).id);
    },
    new: (browser, tab) => tab.slot === PRESET && browser.deal(tab),
    undo: (_, { player }) => player.press('undo'),
    redo: (_, { player }) => player.press('redo'),
    resume(browser, { player }) {
      browser.settle();
      const { left } = player.session.state;
      if (left.length > 0) player.slot.resume(random.pick(left));
    },
    wait: () => (world.time += random.pick([1, 5, 22]) * HOUR),
    travel: () => random.chance(0.3) && world.travel(),
    fill: (browser) => (browser.isFull = true),
    reload(browser, tab) {
      browser.settle();
      tab.player.session.stop();
      browser.open(
        browser.tabs.indexOf(tab),
        random.pick([PRESET, tab.slot, dailySlot(world.day()), dailySlot(world.day(1))]),
      );
    },
    /** The way out of a full storage: the file has what the browser refused. */
    rescue(browser, { repository, player, slot }) {
      const rescued = repositoryOf().repository;
      importProgress(rescued, exportProgress(repository), GENRES);
      expect(resultsIn(rescued)).toEqual(resultsIn(repository));
      const { id, history } = gameOf(player);
      if (isInProgress(gameOf(player)) && !browser.facts.solved.has(id))
        expect(
          gamesIn(savedIn(rescued, slot)).some(
            (game) => game.id === id && game.history.moves.length >= history.done,
          ),
        ).toBe(true);
    },
    export(browser, { repository }) {
      browser.settle();
      files.push({ text: exportProgress(repository), facts: new Facts().learn(browser.facts) });
    },
    import(browser, { repository }) {
      if (files.length === 0) return;
      const { text, facts } = random.pick(files);
      importProgress(repository, text, GENRES);
      browser.facts.learn(facts);
      expect(
        (importProgress(repository, text, GENRES) as Imported).undo,
        `${seed}: a second import`,
      ).toBeUndefined();
    },
  };

  const names = [...Object.keys(actions), 'mark', 'mark', 'mark', 'new', 'reload'];
  for (let step = 0; step < 120; step++) {
    const [name, browser] = [random.pick(names), random.pick(browsers)];
    const tab = random.pick(browser.tabs);
    world.time += 1000 + random.below(9000);
    await actions[name](browser, tab);
    expect(tab.trouble === 'unsaved').toBe(!tab.repository.isAllSaved);
    if (random.chance(0.7)) continue;
    browser.settle();
    browser.expectNothingLost(`${seed}, step ${step}: ${name}`);
  }
  const texts = files.map(({ text }) => text);
  expect(figuresAfter(random.shuffled(texts), world.day()), seed).toEqual(
    figuresAfter(texts, world.day()),
  );
  return browsers[0].facts;
}

test(
  'no solve, hint, claim on a day or well-advanced puzzle is ever lost, and imports commute',
  { timeout: 60_000 * ROUNDS },
  async () => {
    const all = new Facts();
    for (let round = 0; round < 60 * ROUNDS; round++)
      all.learn(await runHistory(`history ${round}`));
    for (const ids of Object.values(all)) expect(ids.size).toBeGreaterThan(2);
  },
);
