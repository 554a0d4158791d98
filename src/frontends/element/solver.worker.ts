import { PLAY_TASKS } from '../background/play-tasks.ts';
import { serve } from '../background/web-thread.ts';

serve(PLAY_TASKS);
