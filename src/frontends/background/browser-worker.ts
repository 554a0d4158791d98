import { LIBRARY_TASKS } from './library-tasks.ts';
import { serve } from './web-thread.ts';

serve(LIBRARY_TASKS);
