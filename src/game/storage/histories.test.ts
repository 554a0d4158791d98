// Random histories of two browsers, each with two tabs, against a model that only remembers what happened.
import { afterAll, expect, test, vi } from 'vitest';
import { exported, imported, Profile } from '../../../test/support/archive.ts';
import { Player } from '../../../test/support/player.ts';
import { readDiagram } from '../../core/diagram.ts';
import { CROSS, LINE } from '../../core/marks.ts';
import { Random } from '../../core/random.ts';
import { engineFor } from '../../frontends/library/engines.ts';
import { DAILY, dailySlot, dailyStreaks } from '../state/daily.ts';
import type { Game } from '../state/game.ts';
import { gamesIn, isInProgress, withResumed, type SavedGames } from '../state/saved-games.ts';
import { statisticsOf } from '../state/statistics.ts';
import { MOST_AT_HAND, type Archive } from './archive.ts';
import { gamesEntry, savedSlots } from './games.ts';
import type { Repository, Trouble } from './repository.ts';
import { readResults, resultsEntry } from './results.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
const ZONES = ['Pacific/Kiritimati', 'Europe/London', 'America/Santiago', 'Etc/GMT+12'];
const HOUR = 3_600_000;
const PRESET = 'warm-up';
const { genre } = engineFor('slitherlink');
const { board, marks: solution } = readDiagram(genre, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);

const RESULT_KEYS = [PRESET, DAILY].map((slot) => resultsEntry(genre, slot).key);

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
  readonly archive: Archive;
  readonly troubles: readonly (Trouble | undefined)[];
  readonly slot: string;
  readonly player: Player;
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
  readonly profile = new Profile();
  readonly facts = new Facts();
  readonly tabs: Tab[] = [];

  constructor(world: World) {
    this.world = world;
  }

  async open(index: number, slot: string) {
    const { world, profile } = this;
    const opened = profile.openTab(profile.database, () => world.day());
    await opened.archive.hold([gamesEntry(genre, slot).key]).fetched;
    const player = new Player(
      genre,
      slot,
      opened.repository,
      () => world.time,
      () => new Date(world.time),
    );
    this.tabs[index] = { ...opened, slot, player };
    if (!player.game) this.deal(this.tabs[index]);
  }

  deal({ player, slot }: Tab) {
    const id = slot === PRESET ? `puzzle ${this.world.dealt++}` : slot.slice(dailySlot('').length);
    player.begin({ id, board, verdict: 'unique', solution });
  }

  /** There is room again, and each tab hears what the other has saved. */
  async settle() {
    this.profile.quota = Infinity;
    for (const { repository } of this.tabs) repository.saveAgain();
    for (const { archive, slot } of this.tabs)
      for (const key of [gamesEntry(genre, slot).key, ...RESULT_KEYS])
        await archive.changedElsewhere(`throughline:${key}`);
  }

  /** What a new tab would find. */
  async expectNothingLost(when: string) {
    const { repository, archive } = this.profile.openTab();
    await archive.hold((await archive.keys()) ?? []).fetched;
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
        troubles: this.tabs.map(({ troubles }) => troubles.at(-1)),
      },
      when,
    ).toEqual({ solved, onTime, lost: [], unhinted: [], troubles: [undefined, undefined] });
  }
}

const gameOf = (player: Player) => player.game as Game;
const savedIn = (repository: Repository, slot: string) =>
  repository.read(gamesEntry(genre, slot)) as SavedGames;

function resultsIn(repository: Repository) {
  return [PRESET, DAILY].map((slot) => readResults(repository, genre, slot));
}

async function figuresAfter(files: readonly string[], today: string) {
  const { repository, archive } = new Profile().openTab();
  for (const file of files) await imported({ archive }, file);
  const [results, dailies] = resultsIn(repository);
  return [results, dailies, statisticsOf(results), dailyStreaks(dailies, today)];
}

async function runHistory(seed: string) {
  const world = new World(seed);
  const { random } = world;
  const browsers = [new Browser(world), new Browser(world)];
  for (const browser of browsers) for (const index of [0, 1]) await browser.open(index, PRESET);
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
    async solve(browser, tab) {
      // A tab that has not yet heard of another's first mark cannot know of its claim.
      if (tab.slot !== PRESET) await browser.settle();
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
    async resume(browser, { player }) {
      await browser.settle();
      const { left } = player.session.state;
      if (left.length > 0) player.slot.resume(random.pick(left));
    },
    wait: () => (world.time += random.pick([1, 5, 22]) * HOUR),
    travel: () => random.chance(0.3) && world.travel(),
    fill: (browser) => (browser.profile.quota = 0),
    /** A third tab finds the storage crowded, and takes no notice of what the other two have open. */
    async archive(browser) {
      if (browser.profile.quota === 0) return;
      const { repository, archive } = browser.profile.openTab();
      const filler = resultsEntry(genre, 'standard');
      await archive.tidy();
      repository.write(filler, [{ id: 'x'.repeat(MOST_AT_HAND) }]);
      await archive.tidy();
      repository.remove(filler);
      await archive.tidy();
      // The browser tells the others at once, unless they are frozen.
      if (random.chance(0.5)) await browser.settle();
    },
    async reload(browser, tab) {
      await browser.settle();
      tab.player.session.stop();
      await browser.open(
        browser.tabs.indexOf(tab),
        random.pick([PRESET, tab.slot, dailySlot(world.day()), dailySlot(world.day(1))]),
      );
    },
    /** The way out of a full storage: the file has what the browser refused. */
    async rescue(browser, { repository, archive, player, slot }) {
      const { repository: rescued, ...elsewhere } = new Profile().openTab();
      await imported(elsewhere, await exported({ archive }));
      expect(resultsIn(rescued)).toEqual(resultsIn(repository));
      const { id, history } = gameOf(player);
      if (isInProgress(gameOf(player)) && !browser.facts.solved.has(id))
        expect(
          gamesIn(savedIn(rescued, slot)).some(
            (game) => game.id === id && game.history.moves.length >= history.done,
          ),
        ).toBe(true);
    },
    async export(browser, tab) {
      await browser.settle();
      files.push({ text: await exported(tab), facts: new Facts().learn(browser.facts) });
    },
    async import(browser, tab) {
      if (files.length === 0) return;
      const { text, facts } = random.pick(files);
      await imported(tab, text);
      browser.facts.learn(facts);
      expect((await imported(tab, text)).undo, `${seed}: a second import`).toBeUndefined();
    },
  };

  const names = [...Object.keys(actions), 'mark', 'mark', 'mark', 'new', 'reload'];
  for (let step = 0; step < 120; step++) {
    const [name, browser] = [random.pick(names), random.pick(browsers)];
    const tab = random.pick(browser.tabs);
    world.time += 1000 + random.below(9000);
    await actions[name](browser, tab);
    expect(tab.troubles.at(-1) === 'unsaved').toBe(!tab.repository.isAllSaved);
    if (random.chance(0.7)) continue;
    await browser.settle();
    await browser.expectNothingLost(`${seed}, step ${step}: ${name}`);
  }
  const texts = files.map(({ text }) => text);
  expect(await figuresAfter(random.shuffled(texts), world.day()), seed).toEqual(
    await figuresAfter(texts, world.day()),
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
