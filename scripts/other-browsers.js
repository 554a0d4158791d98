import { findOnPath } from './browser.js';

/** CI sets this, so that a browser which is missing fails its tests and does not skip them. */
const ARE_REQUIRED = Boolean(process.env.THROUGHLINE_ALL_BROWSERS);

export const FIREFOX = findOnPath(['firefox-esr', 'firefox']);

/** The browsers besides Chromium, each with the programs that it needs and that are not on the PATH. */
export const LACKING = {
  firefox: FIREFOX ? [] : ['firefox'],
  webkit: ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'].filter(
    (name) => !findOnPath([name]),
  ),
};

/**
 * @param {keyof typeof LACKING} name
 * @returns {boolean}
 */
export function isSkipped(name) {
  return !ARE_REQUIRED && LACKING[name].length > 0;
}
