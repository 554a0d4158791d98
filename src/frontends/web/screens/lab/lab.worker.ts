import { holdLockWhileAlive, serve } from '../../../background/web-thread.ts';
import { LAB_TASKS } from './lab-tasks.ts';

serve(LAB_TASKS);
holdLockWhileAlive();
