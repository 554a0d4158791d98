import { chromium } from '@playwright/test';
import type { WithDriver } from './driver.ts';
import { driverOfPage } from './page.ts';

export const withChromium: WithDriver = async (use) => {
  const browser = await chromium.launch();
  try {
    await use(driverOfPage(await browser.newPage()));
  } finally {
    await browser.close();
  }
};
