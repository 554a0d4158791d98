import type { Page } from '@playwright/test';

/** As a browser pastes a screenshot: a file with no text beside it. */
export async function pastePicture(page: Page, bytes: Buffer) {
  await page.evaluate((base64) => {
    const clipboardData = new DataTransfer();
    const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    clipboardData.items.add(new File([content], 'image.png', { type: 'image/png' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, bytes.toString('base64'));
}
