import { isSkipped, LACKING } from './other-browsers.js';

for (const name of /** @type {const} */ (['firefox', 'webkit'])) {
  if (isSkipped(name))
    console.error(
      `The ${name} tests were skipped, as the PATH lacks ${LACKING[name].join(', ')}. See docs/developing.md.`,
    );
}
