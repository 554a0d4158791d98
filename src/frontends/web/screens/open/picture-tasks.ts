import { toBoardData, type BoardData } from '../../../../core/board.ts';
import { decode } from '../../../picture/decode-browser.ts';
import { readWith } from '../../../picture/input.ts';
import type { PictureReading } from '../../../picture/interpret.ts';
import { checkBytes } from '../../../picture/limits.ts';
import type { Pixels } from '../../../picture/pixels.ts';

interface PictureData extends Omit<PictureReading, 'board'> {
  readonly board: BoardData;
  readonly pixels: Pixels;
}

export const PICTURE_TASKS = {
  async read({ file, genre }: { file: Blob; genre: string | undefined }): Promise<PictureData> {
    checkBytes(file.size);
    const reading = await readWith(decode, await file.arrayBuffer(), genre);
    return { ...reading, board: toBoardData(reading.board) };
  },
};

export type PictureTasks = typeof PICTURE_TASKS;
