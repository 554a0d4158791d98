// Playwright supports only its own build of Firefox, so an ordinary one is driven by Puppeteer.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { FIREFOX } from '../../../scripts/other-browsers.js';
import type { WithDriver } from './driver.ts';
import { driverOfPage } from './page.ts';

export const withFirefox: WithDriver = async (use) => {
  if (!FIREFOX) throw new Error('Firefox is not on the PATH');
  const { launch } = await import('puppeteer-core');
  // Its calls home go to a proxy that has nothing for them. Those to 127.0.0.1 never use a proxy.
  const proxy = createServer((_, response) => response.writeHead(404).end());
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const { address, port } = proxy.address() as AddressInfo;
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': address,
      'network.proxy.http_port': port,
      'network.proxy.ssl': address,
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
  try {
    await use(driverOfPage(await browser.newPage()));
  } finally {
    await browser.close();
    proxy.close();
  }
};
