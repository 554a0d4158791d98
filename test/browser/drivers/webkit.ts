// Playwright drives only its own build of WebKit, so WebKitGTK is driven by WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { LACKING } from '../../../scripts/other-browsers.js';
import type { Driver, WithDriver } from './driver.ts';

const START_MILLISECONDS = 60_000;

function driverOf(session: WebDriver): Driver {
  return {
    open: (address) => session.get(address),
    reload: () => session.navigate().refresh(),
    evaluate: (script, given) => session.executeScript(script, given),
    drag(points) {
      const [start, ...rest] = points.map(({ x, y }) => ({
        x: Math.round(x),
        y: Math.round(y),
        duration: 0,
      }));
      const actions = session.actions({ async: true }).move(start).press();
      for (const point of rest) actions.move(point);
      return actions.release().perform();
    },
  };
}

async function lend(address: string, use: (driver: Driver) => Promise<void>) {
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: 90_000 } })
    .build();
  try {
    await use(driverOf(session));
  } finally {
    await session.quit();
  }
}

export const withWebKit: WithDriver = async (use) => {
  if (LACKING.webkit.length > 0) throw new Error(`The PATH lacks ${LACKING.webkit.join(', ')}`);
  const home = mkdtempSync(join(tmpdir(), 'throughline-webkit-'));
  const port = await findFreePort('127.0.0.1');
  const address = `http://127.0.0.1:${port}`;
  // The screen, the bus, the driver and the browser share a process group, and so end together.
  const group = spawn(
    'xvfb-run',
    ['--auto-servernum', 'dbus-run-session', '--', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, NO_AT_BRIDGE: '1' },
    },
  );
  await once(group, 'spawn');
  // The pipe closes when the last of them has gone.
  const log = text(group.stderr);
  try {
    await Promise.race([
      waitForServer(address, START_MILLISECONDS),
      log.then((said) => Promise.reject(new Error(`WebKitWebDriver did not start: ${said}`))),
    ]);
    await lend(address, use);
  } finally {
    if (group.exitCode === null) process.kill(-Number(group.pid));
    await log;
    rmSync(home, { recursive: true });
  }
};
