import type { Driver } from './drivers/driver.ts';

/** As a browser pastes a screenshot: a file with no text beside it. */
export async function pastePicture(page: Pick<Driver, 'evaluate'>, bytes: Buffer) {
  await page.evaluate((base64) => {
    const clipboardData = new DataTransfer();
    const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    clipboardData.items.add(new File([content], 'image.png', { type: 'image/png' }));
    // Firefox ignores the data that a ClipboardEvent is made with.
    dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
  }, bytes.toString('base64'));
}
