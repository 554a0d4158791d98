import { PLAY_TASKS } from '../background/play-tasks.ts';
import { holdLockWhileAlive, serve } from '../background/web-thread.ts';

serve(PLAY_TASKS);
holdLockWhileAlive();
