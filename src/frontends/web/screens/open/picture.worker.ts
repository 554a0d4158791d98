import { holdLockWhileAlive, serve } from '../../../background/web-thread.ts';
import { PICTURE_TASKS } from './picture-tasks.ts';

serve(PICTURE_TASKS);
holdLockWhileAlive();
