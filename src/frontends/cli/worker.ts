import { serve } from '../background/node-thread.ts';
import { perform } from './tasks.ts';

serve({ perform });
