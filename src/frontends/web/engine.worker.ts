import { holdLockWhileAlive, serve } from '../background/web-thread.ts';
import { ENGINE_TASKS } from './engine-tasks.ts';

serve(ENGINE_TASKS);
holdLockWhileAlive();
