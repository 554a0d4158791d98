import { holdLockWhileAlive, serve } from '../../../background/web-thread.ts';
import { EDITOR_TASKS } from './editor-tasks.ts';

serve(EDITOR_TASKS);
holdLockWhileAlive();
