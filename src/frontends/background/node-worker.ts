import { LIBRARY_TASKS } from './library-tasks.ts';
import { serve } from './node-thread.ts';

serve(LIBRARY_TASKS);
